import { createPathSet, type PathCount } from "./create_path_set.ts";
import type { Problem } from "./model/problem.ts";
import type { SearchOptions } from "./runtime/options.ts";

/**
 * Counts the shortest paths exactly, without listing them.
 *
 * @param problem The problem.
 * @param options Limits, a strategy and an observer.
 * @returns The distance and the count, or why there is none.
 * @throws {InputError} If the problem or an option is invalid.
 *
 * @example
 * ```ts
 * import { countShortestPaths } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const result = countShortestPaths({
 *   start: [0, 0],
 *   goal: [10, 10],
 *   children: ([x, y]) => [[x + 1, y], [x, y + 1]],
 * });
 * assert.equal(result.status === "solved" && result.count, 184756n);
 * ```
 */
export function countShortestPaths<State>(
  problem: Problem<State>,
  options: SearchOptions<NoInfer<State>> = {},
): PathCount {
  const { paths: _, ...count } = createPathSet(problem, options).finish();
  return count;
}
