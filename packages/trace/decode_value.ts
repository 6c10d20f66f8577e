import { decode } from "./values/decode.ts";

/**
 * The inverse of {@linkcode encodeValue}. O(size of `json`).
 *
 * @param json A parsed JSON value, which may contain tagged objects.
 * @returns The decoded value. A class instance decodes as an `Instance`.
 * @throws {InputError} If the content of a tagged object is invalid for its tag.
 *
 * @example
 * ```ts
 * import { decodeValue } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(decodeValue({ $map: [["a", { $bigint: "2" }]] }), new Map([["a", 2n]]));
 * ```
 */
export function decodeValue(json: unknown): unknown {
  return decode(json);
}
