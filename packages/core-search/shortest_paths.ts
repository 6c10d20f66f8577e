import type { Problem } from "./model/problem.ts";
import { SearchStoppedError } from "./model/search_stopped_error.ts";
import { findShortestPaths } from "./paths/path_set.ts";
import type { SearchOptions } from "./runtime/options.ts";
import { Search } from "./runtime/search.ts";
import { PathFinder } from "./strategies/path_finder.ts";

/**
 * Lists the shortest paths, each when it is asked for. It throws if a limit stops the search, since
 * an empty list would say that there is no path.
 *
 * @param problem The problem.
 * @param options Limits, a strategy and an observer.
 * @returns A lazy iterator of paths.
 * @throws {InputError} If the problem or an option is invalid.
 * @throws {SearchStoppedError} If a limit stops the search or the listing.
 *
 * @example
 * ```ts
 * import { shortestPaths } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const [first] = shortestPaths({ start: 0, goal: 3, children: (n) => [n + 1, n + 2] });
 * assert.deepEqual(first, [0, 1, 3]);
 * ```
 */
export function* shortestPaths<State>(
  problem: Problem<State>,
  options: SearchOptions<NoInfer<State>> = {},
): Generator<State[], void, void> {
  const finder = new PathFinder(problem, options, true);
  function* findPaths() {
    const found = yield* findShortestPaths(finder);
    if (found?.needsCount) yield* found.countPaths();
    return found?.listPaths() ?? [];
  }
  const paths = new Search(findPaths()).finish();
  const { stopCause } = finder.context;
  if (stopCause) throw new SearchStoppedError("list the shortest paths", stopCause);
  yield* paths;
}
