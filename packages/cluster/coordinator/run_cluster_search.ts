import type { ProblemSource } from "@breadthwise/core-search/node";
import type { Exploration, PathResult } from "@breadthwise/core-search";
import { type Driver, runSearch } from "@breadthwise/external-search/internal";
import { MAX_LEASE_MS, MIN_LEASE_MS, RunDirectory } from "../jobs/run_directory.ts";
import { validateOption, validateWorkDirectory } from "../jobs/validate_option.ts";
import { tryCleanup } from "../redis/abortable.ts";
import { connectRedis } from "../redis/connect_redis.ts";
import { deleteQueue } from "../redis/queues.ts";
import { RedisAddress } from "../redis/redis_address.ts";
import { ClusterExecutor } from "./cluster_executor.ts";
import type { ClusterOptions } from "./options.ts";

const DEFAULT_LEASE_MS = 30_000;

function validateOptions(options: ClusterOptions): void {
  const { workDirectory, leaseMs, taskSize, onProgress } = options;
  validateWorkDirectory(workDirectory);
  if (leaseMs !== undefined) {
    const isValid = Number.isInteger(leaseMs) && leaseMs >= MIN_LEASE_MS && leaseMs <= MAX_LEASE_MS;
    validateOption(
      "leaseMs",
      leaseMs,
      isValid,
      `an integer from ${MIN_LEASE_MS} to ${MAX_LEASE_MS}`,
    );
  }
  if (taskSize !== undefined)
    validateOption(
      "taskSize",
      taskSize,
      Number.isInteger(taskSize) && taskSize > 0,
      "a positive integer",
    );
  if (onProgress !== undefined)
    validateOption("onProgress", onProgress, typeof onProgress === "function", "a function");
  const threads: unknown = Reflect.get(options, "threads");
  validateOption("threads", threads, threads === undefined, "given to each worker instead");
}

/** Runs or resumes an external search, with a {@linkcode ClusterExecutor} in place of threads. */
export async function runClusterSearch<
  State,
  Result extends Exploration<State> | PathResult<State>,
>(driver: Driver<State, Result>, source: ProblemSource, options: ClusterOptions): Promise<Result> {
  validateOptions(options);
  const { redisUrl, leaseMs = DEFAULT_LEASE_MS, taskSize, onProgress, ...searchOptions } = options;
  const address = new RedisAddress(redisUrl);
  using client = await connectRedis(address);
  // Opening the work directory removes these, once it has the lock.
  const killedRuns = RunDirectory.list(options.workDirectory);
  let deletion: Promise<unknown> | undefined;
  let executor: ClusterExecutor;
  try {
    return await runSearch(
      driver,
      source,
      {
        ...searchOptions,
        threads: 1,
        onProgress:
          onProgress && ((progress) => onProgress({ ...progress, ...executor.getStatus() })),
      },
      {
        resources: taskSize === undefined ? {} : { minTaskKeyCount: taskSize },
        createExecutor({ job, storage }) {
          deletion = Promise.allSettled(killedRuns.map(({ name }) => deleteQueue(client, name)));
          return (executor = new ClusterExecutor({
            client,
            address,
            leaseMs,
            workDirectory: storage as string,
            fingerprint: job.fingerprint,
            hasDiskLimit: Number.isFinite(options.maxDiskBytes),
          }));
        },
      },
    );
  } finally {
    if (deletion) await tryCleanup(deletion);
  }
}
