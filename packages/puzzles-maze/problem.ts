import { type PackedProblem, unpack } from "@breadthwise/core-search";
import { decodeKey } from "@breadthwise/puzzle-kit";
import type { Square } from "./_grid.ts";
import { createPacking } from "./_packing.ts";
import { type MazeInput, getMaze } from "./input.ts";

const DIRECTIONS = [
  ["up-left", "up", "up-right"],
  ["left", "stay", "right"],
  ["down-left", "down", "down-right"],
];

const formatMove = (from: Square, to: Square) =>
  DIRECTIONS[to[0] - from[0] + 1][to[1] - from[1] + 1];

/**
 * A maze as a problem for the engine. A state is `[row, column]`. With `octile` or a grid of costs, its
 * moves have costs.
 *
 * @param input The puzzle input.
 * @returns The packed problem.
 * @throws {InputError} If `input` is invalid.
 *
 * @example
 * ```ts
 * import { explore } from "@breadthwise/core-search";
 * import { problem } from "@breadthwise/puzzles-maze";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(explore(problem({ grid: ["S#G", "..."] })).farthest, [[0, 2]]);
 * ```
 */
export function problem(input: MazeInput): PackedProblem<Square> {
  const maze = getMaze(input);
  return {
    start: maze.start,
    goals: maze.goals,
    reversible: true,
    packed: createPacking(maze),
    label: formatMove,
  };
}

/**
 * The floor one move away: up, right, down and left, then any diagonals clockwise from up-right.
 *
 * @param square The state to expand.
 * @param input The puzzle input.
 * @returns The child states.
 * @throws {InputError} If `square` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { children } from "@breadthwise/puzzles-maze";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(children([1, 1], { grid: ["S#G", "..."] }), [[1, 2], [1, 0]]);
 * ```
 */
export function children(square: Square, input: MazeInput): Square[] {
  return [...unpack(problem(input)).children(square)];
}

/**
 * Encodes a square as its row-major index.
 *
 * @param square The state to encode.
 * @param input The puzzle input.
 * @returns The packed key.
 * @throws {InputError} If `square` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { encode } from "@breadthwise/puzzles-maze";
 * import assert from "node:assert/strict";
 *
 * assert.equal(encode([1, 1], { grid: ["S#G", "..."] }), 4);
 * ```
 */
export function encode(square: Square, input: MazeInput): number {
  return createPacking(getMaze(input)).encode(square);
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
 * import { decode } from "@breadthwise/puzzles-maze";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(decode(4, { grid: ["S#G", "..."] }), [1, 1]);
 * ```
 */
export function decode(key: number, input: MazeInput): Square {
  return decodeKey(problem(input), key);
}
