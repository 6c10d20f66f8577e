import { Search, SearchContext, type SearchOptions, type Steps } from "@breadthwise/core-search";
import { puzzleSteps, type Solution } from "@breadthwise/puzzle-kit";
import { createProblem } from "./_create_problem.ts";
import type { PermutationInput, PermutationState } from "./input.ts";

function* runSearch(
  input: PermutationInput,
  options: SearchOptions<PermutationState>,
): Steps<Solution<PermutationState>> {
  const context = SearchContext.from(options);
  const { problem, planner } = createProblem(input);
  let { strategy = "auto" } = options;
  if (planner && strategy === "auto") {
    // If a limit stops the trial, it stops the bidirectional search too, which reports it.
    const isNear = yield* planner.suitsBidirectional(context.fork(), context.maxDepth);
    if (isNear !== false) strategy = "bidirectional";
  }
  return yield* puzzleSteps(() => problem, { ...options, strategy, context });
}

/**
 * Creates the incremental form of {@linkcode solve}.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A search whose result is that of {@linkcode solve}.
 * @throws {InputError} From the first step, if `input` or `options` is invalid.
 */
export function search(
  input: PermutationInput,
  options: SearchOptions<PermutationState> = {},
): Search<Solution<PermutationState>> {
  return new Search(runSearch(input, options));
}

/**
 * Solves a position in the fewest moves: bidirectionally or, if that would be too large, with
 * pattern databases.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A result whose `status` is `"solved"`, `"unreachable"` or `"stopped"`.
 * @throws {InputError} If `input` or `options` is invalid.
 *
 * @example
 * ```ts
 * import { solve } from "@breadthwise/puzzles-permutation";
 * import assert from "node:assert/strict";
 *
 * const definition = [
 *   { name: "swap", permutation: [1, 0, 2, 3] },
 *   { name: "shift", permutation: [1, 2, 3, 0] },
 * ];
 * const result = solve({ definition, scramble: "shift swap" });
 * assert.deepEqual(result.status === "solved" && result.moves, ["swap", "shift'"]);
 * ```
 */
export function solve(
  input: PermutationInput,
  options?: SearchOptions<PermutationState>,
): Solution<PermutationState> {
  return search(input, options).finish();
}
