import { Search, type SearchOptions } from "@breadthwise/core-search";
import { fewestMoves, puzzleSteps, type Solution } from "@breadthwise/puzzle-kit";
import type { SlidingInput, Tiles } from "./input.ts";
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
  input: SlidingInput,
  options?: SearchOptions<Tiles>,
): Search<Solution<Tiles>> {
  return new Search(puzzleSteps(() => problem(input), options));
}

/**
 * Solves a board in the fewest moves.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A result whose `status` is `"solved"`, `"unreachable"` or `"stopped"`.
 * @throws {InputError} If `input` or `options` is invalid.
 *
 * @example
 * ```ts
 * import { solve } from "@breadthwise/puzzles-sliding";
 * import assert from "node:assert/strict";
 *
 * const result = solve({ board: [[1, 2, 3], [0, 4, 5]] });
 * assert.deepEqual(result.status === "solved" && result.moves, ["4 left", "5 left"]);
 * ```
 */
export function solve(input: SlidingInput, options?: SearchOptions<Tiles>): Solution<Tiles> {
  return search(input, options).finish();
}

/**
 * Computes the fewest moves that sort the tiles, with the blank last (LeetCode 773).
 *
 * @param board The tiles by row, with 0 for the blank.
 * @returns The number of moves, or -1 if `board` is unsolvable.
 * @throws {InputError} If `board` is invalid.
 * @throws {RangeError} If the search reaches the default memory limit.
 *
 * @example
 * ```ts
 * import { slidingPuzzle } from "@breadthwise/puzzles-sliding";
 * import assert from "node:assert/strict";
 *
 * assert.equal(slidingPuzzle([[4, 1, 2], [5, 0, 3]]), 5);
 * ```
 */
export function slidingPuzzle(board: Tiles): number {
  return fewestMoves(problem({ board }));
}
