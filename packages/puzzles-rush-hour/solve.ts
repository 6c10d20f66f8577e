import {
  countShortestPaths,
  type PathCount,
  Search,
  type SearchOptions,
} from "@breadthwise/core-search";
import { puzzleSteps, type Solution } from "@breadthwise/puzzle-kit";
import type { RushHourInput } from "./input.ts";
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
  input: RushHourInput,
  options?: SearchOptions<string>,
): Search<Solution<string>> {
  return new Search(puzzleSteps(() => problem(input), options));
}

/**
 * Brings `A` to the right edge in the fewest slides.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A result whose `status` is `"solved"`, `"unreachable"` or `"stopped"`.
 * @throws {InputError} If `input` or `options` is invalid.
 *
 * @example
 * ```ts
 * import { solve } from "@breadthwise/puzzles-rush-hour";
 * import assert from "node:assert/strict";
 *
 * const result = solve({ board: "AAB.....B".padEnd(36, ".") });
 * assert.deepEqual(result.status === "solved" && result.moves, ["B down 1", "A right 4"]);
 * ```
 */
export function solve(input: RushHourInput, options?: SearchOptions<string>): Solution<string> {
  return search(input, options).finish();
}

/**
 * Counts the optimal solutions, as distinct move sequences.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns The result of `countShortestPaths`.
 * @throws {InputError} If `input` or `options` is invalid.
 *
 * @example
 * ```ts
 * import { countSolutions } from "@breadthwise/puzzles-rush-hour";
 * import assert from "node:assert/strict";
 *
 * const result = countSolutions({ board: "AAB.....B".padEnd(36, ".") });
 * assert.equal(result.status === "solved" && result.count, 4n);
 * ```
 */
export function countSolutions(input: RushHourInput, options?: SearchOptions<string>): PathCount {
  return countShortestPaths(problem(input), options);
}
