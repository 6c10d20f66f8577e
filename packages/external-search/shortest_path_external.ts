import type { PathResult } from "@breadthwise/core-search";
import type { ProblemSource } from "@breadthwise/core-search/node";
import type { ExternalOptions } from "./coordinator/options.ts";
import { createPathDriver } from "./coordinator/path_driver.ts";
import { runSearch } from "./coordinator/run_search.ts";

/**
 * Finds a shortest path, with the layers in a directory. Called again with that directory, it
 * continues from the last complete layer, or returns the finished result.
 *
 * @param source Where each thread imports the problem from.
 * @param options The directory, the threads, the strategy and the limits.
 * @returns A result whose `status` is `"solved"`, `"unreachable"` or `"stopped"`. Each move of a path
 * has been checked against `children`.
 * @throws {InputError} If the problem has costs, a rule or an option is invalid, or the directory is
 * damaged, locked or belongs to something else.
 *
 * @example
 * ```ts
 * import { shortestPathExternal } from "@breadthwise/external-search";
 * import assert from "node:assert/strict";
 * import { mkdtempDisposable } from "node:fs/promises";
 * import { tmpdir } from "node:os";
 *
 * const problem = "export default { start: 1, goal: 10, children: (n) => [n + 1, n * 2] }";
 * const module = `data:text/javascript,${encodeURIComponent(problem)}`;
 * await using directory = await mkdtempDisposable(`${tmpdir()}/search-`);
 * const result = await shortestPathExternal({ module }, { workDirectory: directory.path });
 * assert.deepEqual(result.status === "solved" && result.path, [1, 2, 4, 5, 10]);
 * ```
 */
export async function shortestPathExternal<State>(
  source: ProblemSource,
  options: ExternalOptions = {},
): Promise<PathResult<State>> {
  return await runSearch(createPathDriver<State>(), source, options);
}
