import { createExploration } from "./create_exploration.ts";
import type { Problem } from "./model/problem.ts";
import type { Exploration } from "./model/results.ts";
import type { SearchOptions } from "./runtime/options.ts";

/**
 * Counts the states at each depth from the starts. Goals play no part.
 *
 * @param problem The problem.
 * @param options Limits, a strategy and an observer.
 * @returns The size of each complete layer, and a few states of the last.
 * @throws {InputError} If the problem or an option is invalid.
 *
 * @example
 * ```ts
 * import { explore } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const { layers, farthest } = explore({ start: 0, children: (n) => [n ^ 1, n ^ 2, n ^ 4] });
 * assert.deepEqual(layers, [1, 3, 3, 1]);
 * assert.deepEqual(farthest, [7]);
 * ```
 */
export function explore<State>(
  problem: Problem<State>,
  options: SearchOptions<NoInfer<State>> = {},
): Exploration<State> {
  return createExploration(problem, options).finish();
}
