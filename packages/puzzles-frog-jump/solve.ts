import { Search, type SearchOptions } from "@breadthwise/core-search";
import { fewestMoves, puzzleSteps, type Solution } from "@breadthwise/puzzle-kit";
import type { Frog, FrogInput } from "./input.ts";
import { problem } from "./problem.ts";

/**
 * Creates the incremental form of {@linkcode solve}.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A search whose result is that of {@linkcode solve}.
 * @throws {InputError} From the first step, if `input` or `options` is invalid.
 */
export function search(input: FrogInput, options?: SearchOptions<Frog>): Search<Solution<Frog>> {
  return new Search(puzzleSteps(() => problem(input), options));
}

/**
 * Crosses the river in the fewest jumps.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A result whose `status` is `"solved"`, `"unreachable"` or `"stopped"`.
 * @throws {InputError} If `input` or `options` is invalid.
 *
 * @example
 * ```ts
 * import { solve } from "@breadthwise/puzzles-frog-jump";
 * import assert from "node:assert/strict";
 *
 * const result = solve({ stones: [0, 1, 2, 3] });
 * assert.deepEqual(result.status === "solved" && result.moves, ["jump 1", "jump 2"]);
 * ```
 */
export function solve(input: FrogInput, options?: SearchOptions<Frog>): Solution<Frog> {
  return search(input, options).finish();
}

/**
 * Tests whether the frog can reach the last stone (LeetCode 403).
 *
 * @param stones The positions, as strictly increasing non-negative integers.
 * @returns Whether a crossing exists.
 * @throws {InputError} If `stones` is invalid.
 * @throws {RangeError} If the search reaches the default memory limit.
 *
 * @example
 * ```ts
 * import { canCross } from "@breadthwise/puzzles-frog-jump";
 * import assert from "node:assert/strict";
 *
 * assert.equal(canCross([0, 1, 3, 5, 6, 8, 12, 17]), true);
 * assert.equal(canCross([0, 1, 2, 3, 4, 8, 9, 11]), false);
 * ```
 */
export function canCross(stones: readonly number[]): boolean {
  return fewestMoves(problem({ stones })) >= 0;
}
