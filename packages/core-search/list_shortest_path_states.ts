import type { Problem } from "./model/problem.ts";
import type { Stats, Stopped, Unreachable } from "./model/results.ts";
import { findShortestPaths } from "./paths/path_set.ts";
import type { SearchOptions } from "./runtime/options.ts";
import { Search, type Steps } from "./runtime/search.ts";
import { PathFinder } from "./strategies/path_finder.ts";

/** The states on a problem's shortest paths, in order of distance from the start, with one state for each key. */
export type PathStates<State> =
  | { status: "solved"; distance: number; states: State[]; stats: Stats }
  | (Unreachable & { states: [] })
  | Stopped;

function* findPathStates<State>(
  problem: Problem<State>,
  options: SearchOptions<State>,
): Steps<PathStates<State>> {
  const finder = new PathFinder(problem, options, true);
  const found = yield* findShortestPaths(finder);
  const states = found && (yield* found.listStates());
  if (states)
    return { status: "solved", distance: found.distance, states, stats: finder.context.stats };
  const failure = finder.getFailure();
  return failure.status === "unreachable" ? { ...failure, states: [] } : failure;
}

/**
 * Lists each state that is on any shortest path. Time is linear in the moves generated, however many
 * paths there are.
 *
 * @param problem The problem.
 * @param options Limits, a strategy and an observer.
 * @returns The distance and the states, or why there is no path.
 * @throws {InputError} If the problem or an option is invalid.
 *
 * @example
 * ```ts
 * import { listShortestPathStates } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const result = listShortestPathStates({ start: 0, goal: 5, children: (n) => [n + 1, n + 4] });
 * assert.deepEqual(result.status === "solved" && result.states, [0, 1, 4, 5]);
 * ```
 */
export function listShortestPathStates<State>(
  problem: Problem<State>,
  options: SearchOptions<NoInfer<State>> = {},
): PathStates<State> {
  return new Search(findPathStates(problem, options)).finish();
}
