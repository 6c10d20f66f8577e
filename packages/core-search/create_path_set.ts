import type { Problem } from "./model/problem.ts";
import type { Stats, Stopped, Unreachable } from "./model/results.ts";
import { findShortestPaths } from "./paths/path_set.ts";
import type { SearchOptions } from "./runtime/options.ts";
import { Search, type Steps } from "./runtime/search.ts";
import { PathFinder } from "./strategies/path_finder.ts";

/** The number of shortest paths. Paths differ if the content of their states does, whatever `key` merges. */
export type PathCount =
  | { status: "solved"; distance: number; count: bigint; stats: Stats }
  | (Unreachable & { count: 0n })
  | Stopped;

/** A count, with a lazy list of the paths. The list throws a `SearchStoppedError` at the timeout or an abort. */
export type PathSet<State> = PathCount & { paths(): IteratorObject<State[], void, void> };

function* findPathSet<State>(
  problem: Problem<State>,
  options: SearchOptions<State>,
): Steps<PathSet<State>> {
  const finder = new PathFinder(problem, options, true);
  const found = yield* findShortestPaths(finder);
  const count = found && (yield* found.countPaths());
  if (found && count !== undefined) {
    return {
      status: "solved",
      distance: found.distance,
      count,
      paths: found.listPaths,
      stats: finder.context.stats,
    };
  }
  const failure = finder.getFailure();
  const paths = () => [].values();
  return failure.status === "unreachable"
    ? { ...failure, count: 0n, paths }
    : { ...failure, paths };
}

/**
 * A search, stepped by the caller, whose result both counts and lists the shortest paths.
 *
 * @param problem The problem.
 * @param options Limits, a strategy and an observer.
 * @returns The search.
 * @throws {InputError} If the problem or an option is invalid.
 *
 * @example
 * ```ts
 * import { createPathSet } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const set = createPathSet({ start: 0, goal: 3, children: (n) => [n + 1, n + 2] }).finish();
 * assert.equal(set.status === "solved" && set.count, 2n);
 * assert.deepEqual([...set.paths()], [[0, 1, 3], [0, 2, 3]]);
 * ```
 */
export function createPathSet<State>(
  problem: Problem<State>,
  options: SearchOptions<NoInfer<State>> = {},
): Search<PathSet<State>> {
  return new Search(findPathSet(problem, options));
}
