import type { ProblemSource } from "@breadthwise/core-search/node";
import type { PathResult } from "@breadthwise/core-search";
import { createPathDriver } from "@breadthwise/external-search/internal";
import type { ClusterOptions } from "./coordinator/options.ts";

/**
 * Coordinates `shortestPathExternal` on the workers that share its directory. It waits while there are none.
 *
 * @param source Where this process imports the problem from. It is not sent to the workers.
 * @param options The directory, the Redis server and the limits.
 * @returns A shortest path, or why there is none.
 * @throws {InputError} As `shortestPathExternal` does, or if Redis is unreachable or a task fails every attempt.
 *
 * @example
 * ```ts
 * import { shortestPathOnCluster } from "@breadthwise/cluster";
 *
 * const module = import.meta.resolve("@breadthwise/puzzles-lock");
 * const source = { module, name: "problem", args: [{ target: "555555" }] };
 * const redisUrl = process.env.BREADTHWISE_REDIS_URL;
 * if (redisUrl) console.log(await shortestPathOnCluster(source, { workDirectory: "lock", redisUrl }));
 * ```
 */
export async function shortestPathOnCluster<State>(
  source: ProblemSource,
  options: ClusterOptions,
): Promise<PathResult<State>> {
  const { runClusterSearch } = await import("./coordinator/run_cluster_search.ts");
  return await runClusterSearch(createPathDriver<State>(), source, options);
}
