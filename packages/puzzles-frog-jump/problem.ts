import { type PackedProblem, unpack } from "@breadthwise/core-search";
import { decodeKey, encodeState, type Key, type PuzzleProblem } from "@breadthwise/puzzle-kit";
import { createPacking } from "./_packing.ts";
import { StoneIndex } from "./_stone_index.ts";
import { type Frog, type FrogInput, checkStones } from "./input.ts";

/**
 * A river as a problem for the engine. Any landing on the last stone is a goal, so the search is
 * one-way.
 *
 * @param input The puzzle input.
 * @returns The packed problem.
 * @throws {InputError} If `input` is invalid.
 *
 * @example
 * ```ts
 * import { explore } from "@breadthwise/core-search";
 * import { problem } from "@breadthwise/puzzles-frog-jump";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(explore(problem({ stones: [0, 1, 3, 9] })).farthest, [[3, 2]]);
 * ```
 */
export function problem(input: FrogInput): PuzzleProblem<Frog> & PackedProblem<Frog> {
  const stoneIndex = new StoneIndex(checkStones(input));
  const { stones, firstUnreachableIndex } = stoneIndex;
  return {
    start: [stones[0], 0],
    packed: createPacking(stoneIndex),
    unsolvable:
      firstUnreachableIndex < stones.length
        ? `no jump can be long enough for the gap from ${stones[firstUnreachableIndex - 1]} to ${stones[firstUnreachableIndex]}`
        : undefined,
    label: (_, to) => `jump ${to[1]}`,
  };
}

/**
 * Lists the states one jump from `frog`, shortest jump first.
 *
 * @param frog The state to expand.
 * @param input The puzzle input.
 * @returns The child states.
 * @throws {InputError} If `frog` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { children } from "@breadthwise/puzzles-frog-jump";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(children([3, 2], { stones: [0, 1, 3, 5, 6, 8] }), [[5, 2], [6, 3]]);
 * ```
 */
export function children(frog: Frog, input: FrogInput): Frog[] {
  return [...unpack(problem(input)).children(frog)];
}

/**
 * Encodes a state as one number. A jump that is too long to end on its stone is invalid.
 *
 * @param frog The state to encode.
 * @param input The puzzle input.
 * @returns The packed key.
 * @throws {InputError} If `frog` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { decode, encode } from "@breadthwise/puzzles-frog-jump";
 * import assert from "node:assert/strict";
 *
 * const river = { stones: [0, 1, 3] };
 * assert.deepEqual(decode(encode([3, 2], river), river), [3, 2]);
 * ```
 */
export function encode(frog: Frog, input: FrogInput): Key {
  return encodeState(problem(input), frog);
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
 * import { decode } from "@breadthwise/puzzles-frog-jump";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(decode(0, { stones: [10, 11] }), [10, 0]);
 * ```
 */
export function decode(key: Key, input: FrogInput): Frog {
  return decodeKey(problem(input), key);
}
