import { verifyMeeting } from "./paths/verify_meeting.ts";
import { PathFinder } from "./strategies/path_finder.ts";
import type { SearchOptions } from "./runtime/options.ts";
import type { Problem } from "./model/problem.ts";
import type { Solved, Stopped, Unreachable } from "./model/results.ts";
import { Search, type Steps } from "./runtime/search.ts";

/** The answer of a search for a distance. */
export type DistanceResult = Omit<Solved<never>, "path" | "moves"> | Unreachable | Stopped;

function* findDistance<State>(
  problem: Problem<State>,
  options: SearchOptions<State>,
): Steps<DistanceResult> {
  const finder = new PathFinder(problem, options, false);
  const route = yield* finder.findPath();
  if (!route || !(yield* verifyMeeting(route, finder.context))) return finder.getFailure();
  return { status: "solved", distance: route.distance, stats: finder.context.stats };
}

/**
 * The distance of a shortest path, without the work of building it.
 *
 * @param problem The problem.
 * @param options Limits, a strategy and an observer.
 * @returns The distance, or why there is none.
 * @throws {InputError} If the problem or an option is invalid.
 *
 * @example
 * ```ts
 * import { shortestDistance } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const par = shortestDistance({ start: 1, goal: 10, children: (n) => [n + 1, n * 2] });
 * assert.equal(par.status === "solved" && par.distance, 4);
 * ```
 */
export function shortestDistance<State>(
  problem: Problem<State>,
  options: SearchOptions<NoInfer<State>> = {},
): DistanceResult {
  return new Search(findDistance(problem, options)).finish();
}
