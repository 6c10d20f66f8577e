import { isWeighted } from "./model/costs.ts";
import type { Problem } from "./model/problem.ts";
import type { LayerSummary, Visit } from "./model/results.ts";
import { SearchStoppedError } from "./model/search_stopped_error.ts";
import type { SearchOptions } from "./runtime/options.ts";
import { visitByDepth, visitByDistance } from "./strategies/lazy_traversal.ts";
import { createTraversalContext } from "./strategies/traversal.ts";

/**
 * Every state in order of distance, expanding a state only when its children are asked for. It ends at
 * any limit that the caller sets, and throws at the default memory limit, which the caller did not.
 *
 * @param problem The problem.
 * @param options Limits, a strategy and an observer.
 * @returns A lazy iterator of states with their depths and, with costs, their distances.
 * @throws {InputError} If the problem or an option is invalid.
 * @throws {SearchStoppedError} At a memory limit that the caller did not set.
 *
 * @example
 * ```ts
 * import { breadthFirst } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const visits = breadthFirst({ start: 1, children: (n) => [n * 2, n * 3] });
 * assert.deepEqual(visits.take(4).map(({ state }) => state).toArray(), [1, 2, 3, 4]);
 * ```
 */
export function* breadthFirst<State>(
  problem: Problem<State>,
  options: SearchOptions<NoInfer<State>> = {},
): Generator<Visit<State>, Pick<LayerSummary, "status" | "reason">, void> {
  const context = createTraversalContext(problem, options);
  let stateCount = 0;
  for (const visits of (isWeighted(problem) ? visitByDistance : visitByDepth)(
    problem,
    context,
    options,
  )) {
    stateCount += visits.length;
    for (let index = 0; index < visits.length; index++) yield visits[index];
  }
  if (context.memory && (options.maxBytes === undefined || context.memory.limit !== "maxBytes")) {
    throw new SearchStoppedError(
      `continue traversal after ${stateCount} states`,
      context.stopCause!,
    );
  }
  return context.reason ? { status: "stopped", reason: context.reason } : { status: "complete" };
}
