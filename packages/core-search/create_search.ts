import { ClosestTracker } from "./expansion/closest_tracker.ts";
import { formatValue } from "./model/format_value.ts";
import { InputError } from "./model/input_error.ts";
import type { Problem } from "./model/problem.ts";
import type { PathResult } from "./model/results.ts";
import { buildClosest } from "./paths/build_closest.ts";
import { buildPath } from "./paths/build_path.ts";
import type { PathOptions } from "./runtime/options.ts";
import { Search, type Steps } from "./runtime/search.ts";
import { PathFinder } from "./strategies/path_finder.ts";

function* findShortestPath<State>(
  problem: Problem<State>,
  { closestBy, ...options }: PathOptions<State>,
): Steps<PathResult<State>> {
  if (closestBy !== undefined && typeof closestBy !== "function")
    throw new InputError(
      `Cannot search: closestBy must be a function, not ${formatValue(closestBy)}`,
    );
  const finder = new PathFinder(
    problem,
    options,
    false,
    closestBy && new ClosestTracker(closestBy),
  );
  const { context } = finder;
  const route = yield* finder.findPath();
  const path = route && (yield* buildPath(route, context));
  if (path) return { status: "solved", distance: route.distance, ...path, stats: context.stats };
  const closest = yield* buildClosest(finder);
  return closest ? { ...finder.getFailure(), closest } : finder.getFailure();
}

/**
 * A search for a shortest path that does no work until it is stepped.
 *
 * @param problem The problem.
 * @param options Limits, a strategy, an observer and `closestBy`.
 * @returns The search.
 * @throws {InputError} If the problem or an option is invalid.
 *
 * @example
 * ```ts
 * import { createSearch } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const search = createSearch({ start: 1, goal: 100, children: (n) => [n + 1, n * 2] });
 * assert.equal(search.step(5), undefined);
 * assert.equal(search.step(1000)?.status, "solved");
 * ```
 */
export function createSearch<State>(
  problem: Problem<State>,
  options: PathOptions<NoInfer<State>> = {},
): Search<PathResult<State>> {
  return new Search(findShortestPath(problem, options));
}
