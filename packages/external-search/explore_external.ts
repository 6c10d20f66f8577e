import type { Exploration } from "@breadthwise/core-search";
import type { ProblemSource } from "@breadthwise/core-search/node";
import { createExplorationDriver } from "./coordinator/exploration_driver.ts";
import type { ExternalOptions } from "./coordinator/options.ts";
import { runSearch } from "./coordinator/run_search.ts";

/**
 * Counts the states at each depth, with the layers in a directory. Called again with that directory,
 * it continues from the last complete layer, or returns the finished result.
 *
 * @param source Where each thread imports the problem from.
 * @param options The directory, the threads and the limits.
 * @returns The size of each complete layer, and a few states of the last.
 * @throws {InputError} If the problem has costs, a rule or an option is invalid, or the directory is
 * damaged, locked or belongs to something else.
 *
 * @example
 * ```ts
 * import { exploreExternal } from "@breadthwise/external-search";
 * import assert from "node:assert/strict";
 * import { mkdtempDisposable } from "node:fs/promises";
 * import { tmpdir } from "node:os";
 *
 * const ring = "export default { start: 0, children: (n) => [(n + 1) % 9] }";
 * const module = `data:text/javascript,${encodeURIComponent(ring)}`;
 * await using directory = await mkdtempDisposable(`${tmpdir()}/search-`);
 * const workDirectory = directory.path;
 * assert.equal((await exploreExternal({ module }, { workDirectory, maxDepth: 3 })).states, 4);
 * assert.equal((await exploreExternal({ module }, { workDirectory })).states, 9);
 * ```
 */
export async function exploreExternal<State>(
  source: ProblemSource,
  options: ExternalOptions = {},
): Promise<Exploration<State>> {
  return await runSearch(createExplorationDriver<State>(), source, options);
}
