import { validateOption, validateWorkDirectory } from "./jobs/validate_option.ts";
import { RedisAddress } from "./redis/redis_address.ts";
import type { WorkerOptions, WorkerResult } from "./worker/options.ts";

/**
 * Runs the tasks of the search in a shared directory, until the search ends or `signal` aborts. It
 * may start before the coordinator, and continues when the coordinator or Redis restarts.
 *
 * @param options The directory, the Redis server, and where the problem is imported from.
 * @returns Why the worker left, and how many tasks it completed.
 * @throws {InputError} If an option is invalid, Redis is unreachable at the start, no coordinator
 * appears within `waitMs`, or the directory has other rules or another release.
 *
 * @example
 * ```ts
 * import { runWorker } from "@breadthwise/cluster";
 *
 * const module = import.meta.resolve("@breadthwise/puzzles-lock");
 * const source = { module, name: "problem", args: [{ target: "000000" }] };
 * const redisUrl = process.env.BREADTHWISE_REDIS_URL;
 * if (redisUrl) console.log(await runWorker({ workDirectory: "lock", redisUrl, source }));
 * ```
 */
export async function runWorker(options: WorkerOptions): Promise<WorkerResult> {
  const { workDirectory, source, waitMs = 0, onEvent = () => {} } = options;
  validateWorkDirectory(workDirectory);
  const isSource = typeof source === "function" || source?.module !== undefined;
  validateOption("source", source, isSource, "an object with a module, or a function");
  validateOption(
    "waitMs",
    waitMs,
    typeof waitMs === "number" && waitMs >= 0,
    "a non-negative number",
  );
  validateOption("onEvent", onEvent, typeof onEvent === "function", "a function");
  const address = new RedisAddress(options.redisUrl);
  const { connectRedis } = await import("./redis/connect_redis.ts");
  const { ClusterWorker } = await import("./worker/cluster_worker.ts");
  using client = await connectRedis(address);
  return await new ClusterWorker(client, address, options).serveSearch();
}
