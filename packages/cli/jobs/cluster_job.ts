import type { ClusterOptions } from "@breadthwise/cluster";
import type { ExternalOptions } from "@breadthwise/external-search";
import type { Arguments } from "../input/arguments.ts";
import { getRedisUrl } from "../input/redis_url.ts";
import { ClusterReporter } from "../output/cluster_reporter.ts";
import type { ProgressReporter } from "../output/progress_reporter.ts";

export { exploreOnCluster, shortestPathOnCluster } from "@breadthwise/cluster";

/** Adds the cluster's options in `args` to those of an external search. */
export function getClusterOptions(
  args: Arguments,
  options: ExternalOptions,
  progressReporter: ProgressReporter,
): ClusterOptions {
  const workDirectory = options.workDirectory!;
  const leaseSeconds = args.getNumber("lease", { isInteger: false, min: 0.1 });
  return {
    ...options,
    workDirectory,
    redisUrl: getRedisUrl(args)!,
    leaseMs: leaseSeconds && Math.round(1000 * leaseSeconds),
    taskSize: args.getNumber("task-size", { min: 1 }),
    onProgress: new ClusterReporter(progressReporter).onProgress,
  };
}
