import { formatValue, type PackedProblem } from "@breadthwise/core-search";
import { checkInteger } from "./check_integer.ts";
import { badField } from "./parsing/bad_field.ts";
import type { Key } from "./solving/key.ts";

/**
 * Decodes a key of a packed problem.
 *
 * @param problem A problem with a dense or a word packing.
 * @param key A key from `encodeState`.
 * @returns The state.
 * @throws {InputError} If `key` is out of range or has the wrong number of words.
 *
 * @example
 * ```ts
 * import { decodeKey } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * const packed = { size: 10, encode: Number, decode: String, children: () => 0 };
 * assert.equal(decodeKey<string>({ packed }, 7), "7");
 * ```
 */
export function decodeKey<State>({ packed }: PackedProblem<State>, key: Key): State {
  if (packed.size === undefined) {
    if (typeof key !== "number" && key.length === packed.words)
      return packed.decode(Int32Array.from(key), 0);
    throw badField("the key", `expected ${packed.words} words, received ${formatValue(key)}`);
  }
  return packed.decode(checkInteger(key, "the key", { max: packed.size - 1 }));
}
