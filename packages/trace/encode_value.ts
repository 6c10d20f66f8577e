import { encode } from "./values/encode.ts";

/**
 * Converts a value to a JSON-serializable form. O(size of `value`).
 *
 * @param value A state, or any other value.
 * @returns `value` itself if JSON represents it exactly, otherwise a copy with tagged objects.
 * @throws {InputError} If `value` is cyclic, is nested too deeply, or contains a class instance
 * that has no `toJSON`, iterator or public fields.
 *
 * @example
 * ```ts
 * import { encodeValue } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(encodeValue([1, new Set([2n])]), [1, { $set: [{ $bigint: "2" }] }]);
 * ```
 */
export function encodeValue(value: unknown): unknown {
  return encode(value);
}
