import type { PackedProblem } from "@breadthwise/core-search";
import type { Key } from "./solving/key.ts";

/**
 * Encodes a state of a packed problem.
 *
 * @param problem A problem with a dense or a word packing.
 * @param state The state to encode.
 * @returns A number for a dense packing, or an array of 32-bit words.
 *
 * @example
 * ```ts
 * import { encodeState } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * const packed = { size: 10, encode: Number, decode: String, children: () => 0 };
 * assert.equal(encodeState<string>({ packed }, "7"), 7);
 * ```
 */
export function encodeState<State>({ packed }: PackedProblem<State>, state: State): Key {
  return packed.size === undefined ? Array.from(packed.encode(state)) : packed.encode(state);
}
