import { createDistances, type DistanceOptions } from "./create_distances.ts";
import type { Problem } from "./model/problem.ts";
import type { DistanceTable } from "./tables/table_types.ts";

/**
 * Searches the whole space once, for instant distances and paths afterwards.
 *
 * @param problem The problem.
 * @param options Limits, a strategy and an observer.
 * @returns The table of the complete layers.
 * @throws {InputError} If the problem or an option is invalid.
 *
 * @example
 * ```ts
 * import { distances } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const children = (hour: number) => [(hour + 1) % 12, (hour + 11) % 12];
 * const hints = distances({ goal: 0, children, reversible: true }, { from: "goals" });
 * assert.equal(hints.distanceTo(10), 2);
 * assert.deepEqual(hints.pathTo(10), [10, 11, 0]);
 * ```
 */
export function distances<State>(
  problem: Problem<State>,
  options: DistanceOptions<NoInfer<State>> = {},
): DistanceTable<State> {
  return createDistances(problem, options).finish();
}
