import {
  createSearch,
  SearchContext,
  type SearchOptions,
  type Steps,
} from "@breadthwise/core-search";
import type { Solution } from "./solving/puzzle.ts";
import type { PuzzleProblem } from "./solving/puzzle_problem.ts";

/**
 * Creates the steps of a puzzle's search. Wrap them in a `Search`, or `yield*` them and extend the
 * result.
 *
 * @param createProblem Validates the input and builds the problem. Its time counts in `stats.ms`.
 * @param options Search limits, strategy and observer.
 * @returns A generator that returns the solution.
 * @throws {InputError} From the first step, if the input or `options` is invalid.
 *
 * @example
 * ```ts
 * import { Search } from "@breadthwise/core-search";
 * import { puzzleSteps } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * const createProblem = () => ({ start: 0, goal: 1, children: (n: number) => [n + 2], unsolvable: "1 is odd" });
 * assert.equal(new Search(puzzleSteps(createProblem)).finish().status, "unreachable");
 * ```
 */
export function* puzzleSteps<State>(
  createProblem: () => PuzzleProblem<State>,
  options: SearchOptions<State> = {},
): Steps<Solution<State>> {
  const context = SearchContext.from(options);
  const problem = createProblem();
  const { unsolvable } = problem;
  // A search with no starts ends immediately, but still validates `options` and calls the observer.
  const emptyProblem = { starts: [], goals: [], children: () => [], reversible: true };
  const searchedProblem = unsolvable === undefined ? problem : emptyProblem;
  const result = yield* createSearch(searchedProblem, { ...options, context });

  if (unsolvable === undefined) return result;
  return { status: "unreachable", reason: unsolvable, stats: result.stats };
}
