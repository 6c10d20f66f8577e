import type { Problem } from "./model/problem.ts";
import type { Exploration } from "./model/results.ts";
import type { SearchOptions } from "./runtime/options.ts";
import { Search } from "./runtime/search.ts";
import { runExploration } from "./strategies/exploration.ts";

/**
 * {@linkcode explore} as a search that the caller steps.
 *
 * @param problem The problem.
 * @param options Limits, a strategy and an observer.
 * @returns The search.
 * @throws {InputError} If the problem or an option is invalid.
 *
 * @example
 * ```ts
 * import { createExploration } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const search = createExploration({ start: 0, children: (n) => [(n + 1) % 12] });
 * assert.equal((await search.finishAsync()).states, 12);
 * ```
 */
export function createExploration<State>(
  problem: Problem<State>,
  options: SearchOptions<NoInfer<State>> = {},
): Search<Exploration<State>> {
  return new Search(runExploration(problem, options));
}
