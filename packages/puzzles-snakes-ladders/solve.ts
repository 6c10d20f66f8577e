import { Search, type SearchOptions } from "@breadthwise/core-search";
import { fewestMoves, puzzleSteps, type Solution } from "@breadthwise/puzzle-kit";
import type { SnakesInput } from "./input.ts";
import { problem } from "./problem.ts";

/**
 * Creates the incremental form of {@linkcode solve}.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A search whose result is that of {@linkcode solve}.
 * @throws {InputError} From the first step, if `input` or `options` is invalid.
 */
export function search(
  input: SnakesInput,
  options?: SearchOptions<number>,
): Search<Solution<number>> {
  return new Search(puzzleSteps(() => problem(input), options));
}

/**
 * Reaches the last square in the fewest rolls.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A result whose `status` is `"solved"`, `"unreachable"` or `"stopped"`.
 * @throws {InputError} If `input` or `options` is invalid.
 *
 * @example
 * ```ts
 * import { solve } from "@breadthwise/puzzles-snakes-ladders";
 * import assert from "node:assert/strict";
 *
 * const result = solve({ squares: 30, jumps: [[3, 25]] });
 * assert.deepEqual(result.status === "solved" && result.moves, ["roll 2, ladder from 3", "roll 5"]);
 * ```
 */
export function solve(input: SnakesInput, options?: SearchOptions<number>): Solution<number> {
  return search(input, options).finish();
}

/**
 * Computes the fewest rolls to the last square (LeetCode 909).
 *
 * @param board An n×n grid, top row first; each cell is -1 or the destination of a jump.
 * @returns The number of rolls, or -1 if the last square is unreachable.
 * @throws {InputError} If `board` is invalid.
 * @throws {RangeError} If the search reaches the default memory limit.
 *
 * @example
 * ```ts
 * import { snakesAndLadders } from "@breadthwise/puzzles-snakes-ladders";
 * import assert from "node:assert/strict";
 *
 * assert.equal(snakesAndLadders([[-1, -1], [-1, 3]]), 1);
 * ```
 */
export function snakesAndLadders(board: readonly (readonly number[])[]): number {
  return fewestMoves(problem({ board }));
}
