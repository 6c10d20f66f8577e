import { createSearch } from "./create_search.ts";
import type { Problem } from "./model/problem.ts";
import type { PathResult } from "./model/results.ts";
import type { PathOptions } from "./runtime/options.ts";

/**
 * Finds a path with the fewest moves, or the lowest cost. The same problem and strategy always give the same path.
 * Time is linear in the moves generated, and memory in the states marked.
 *
 * @param problem The problem.
 * @param options Limits, a strategy, an observer and `closestBy`.
 * @returns The path, or why there is none.
 * @throws {InputError} If the problem or an option is invalid.
 *
 * @example
 * ```ts
 * import { shortestPath } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const result = shortestPath({ start: 1, goal: 10, children: (n) => [n + 1, n * 2] });
 * assert.deepEqual(result.status === "solved" && result.path, [1, 2, 4, 5, 10]);
 * ```
 */
export function shortestPath<State>(
  problem: Problem<State>,
  options: PathOptions<NoInfer<State>> = {},
): PathResult<State> {
  return createSearch(problem, options).finish();
}
