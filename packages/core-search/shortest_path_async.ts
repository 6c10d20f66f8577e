import { createSearch } from "./create_search.ts";
import type { Problem } from "./model/problem.ts";
import type { PathResult } from "./model/results.ts";
import type { PathOptions } from "./runtime/options.ts";

/**
 * {@linkcode shortestPath}, yielding to the event loop every few milliseconds.
 *
 * @param problem The problem.
 * @param options Limits, a strategy, an observer and `closestBy`.
 * @returns The path, or why there is none.
 * @throws {InputError} If the problem or an option is invalid.
 *
 * @example
 * ```ts
 * import { shortestPathAsync } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const endless = { start: 0, goal: -1, children: (n: number) => [n + 1] };
 * const result = await shortestPathAsync(endless, { signal: AbortSignal.timeout(10) });
 * assert.equal(result.status, "stopped");
 * ```
 */
export async function shortestPathAsync<State>(
  problem: Problem<State>,
  options: PathOptions<NoInfer<State>> = {},
): Promise<PathResult<State>> {
  return await createSearch(problem, options).finishAsync();
}
