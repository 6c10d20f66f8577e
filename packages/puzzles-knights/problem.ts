import { type PackedProblem, unpack } from "@breadthwise/core-search";
import { decodeKey } from "@breadthwise/puzzle-kit";
import { createPacking } from "./_packing.ts";
import { checkInput, type KnightsInput } from "./input.ts";
import type { Square } from "./squares.ts";

/**
 * The moves of the first knight, as a problem for the engine. It has no goal: add one, or explore
 * it.
 *
 * @param input The puzzle input.
 * @returns The packed problem.
 * @throws {InputError} If `input` is invalid.
 *
 * @example
 * ```ts
 * import { shortestPath } from "@breadthwise/core-search";
 * import { problem } from "@breadthwise/puzzles-knights";
 * import assert from "node:assert/strict";
 *
 * const result = shortestPath({ ...problem({ knights: ["a1"] }), goal: [7, 7] as const });
 * assert.equal(result.status === "solved" && result.distance, 6);
 * ```
 */
export function problem(input: KnightsInput): PackedProblem<Square> {
  const checked = checkInput(input);
  return {
    start: checked.knights[0],
    packed: createPacking(checked),
    label: (from, to) => `jump (${to[0] - from[0]},${to[1] - from[1]})`,
  };
}

/**
 * The squares one jump away. Without an input, the board is an open 8×8.
 *
 * @param square The state to expand.
 * @param input The puzzle input.
 * @returns The child states.
 * @throws {InputError} If `square` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { children } from "@breadthwise/puzzles-knights";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(children([0, 0]), [[2, 1], [1, 2]]);
 * ```
 */
export function children(square: Square, input: KnightsInput = { knights: [square] }): Square[] {
  return [...unpack(problem(input)).children(square)];
}

/**
 * Encodes a square as its index in order of x, then y.
 *
 * @param square The state to encode.
 * @param input The puzzle input.
 * @returns The packed key.
 * @throws {InputError} If `square` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { encode } from "@breadthwise/puzzles-knights";
 * import assert from "node:assert/strict";
 *
 * assert.equal(encode([2, 1], { knights: ["a1"], size: 5 }), 11);
 * ```
 */
export function encode(square: Square, input: KnightsInput = { knights: [square] }): number {
  return createPacking(checkInput(input)).encode(square);
}

/**
 * Decodes a key: the inverse of {@linkcode encode}.
 *
 * @param key A key from {@linkcode encode}.
 * @param input The puzzle input.
 * @returns The state.
 * @throws {InputError} If `key` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { decode } from "@breadthwise/puzzles-knights";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(decode(11, { knights: ["a1"], size: 5 }), [2, 1]);
 * ```
 */
export function decode(key: number, input: KnightsInput = { knights: ["a1"] }): Square {
  return decodeKey(problem(input), key);
}
