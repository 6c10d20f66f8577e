import type { ProblemSource } from "@breadthwise/core-search/node";
import type { Exploration } from "@breadthwise/core-search";
import { createExplorationDriver } from "@breadthwise/external-search/internal";
import type { ClusterOptions } from "./coordinator/options.ts";

/**
 * Coordinates `exploreExternal` on the workers that share its directory. It waits while there are none.
 *
 * @param source Where this process imports the problem from. It is not sent to the workers.
 * @param options The directory, the Redis server and the limits.
 * @returns The size of each complete layer, and a few states of the last.
 * @throws {InputError} As `exploreExternal` does, or if Redis is unreachable or a task fails every attempt.
 *
 * @example
 * ```ts
 * import { exploreOnCluster } from "@breadthwise/cluster";
 *
 * const module = import.meta.resolve("@breadthwise/puzzles-lock");
 * const source = { module, name: "problem", args: [{ target: "000000" }] };
 * const redisUrl = process.env.BREADTHWISE_REDIS_URL;
 * if (redisUrl) console.log(await exploreOnCluster(source, { workDirectory: "lock", redisUrl }));
 * ```
 */
export async function exploreOnCluster<State>(
  source: ProblemSource,
  options: ClusterOptions,
): Promise<Exploration<State>> {
  const { runClusterSearch } = await import("./coordinator/run_cluster_search.ts");
  return await runClusterSearch(createExplorationDriver<State>(), source, options);
}
