import { InputError } from "@breadthwise/core-search";
import type { Arguments, Options } from "../input/arguments.ts";
import { getRedisUrl, REDIS_OPTION } from "../input/redis_url.ts";

export const CLUSTER_OPTIONS: Options = {
  ...REDIS_OPTION,
  lease: {
    value: "SECONDS",
    about: "with --redis, queue a task again when its worker is silent this long (default 30)",
  },
  "task-size": {
    value: "N",
    about: "with --redis, the minimum number of states in a task (default 131072)",
  },
};

/** Whether a search runs on a cluster. The environment's URL applies only with `--work-dir`. */
export function usesCluster(args: Arguments): boolean {
  return args.has("work-dir") && getRedisUrl(args) !== undefined;
}

/** Throws an `InputError` for an option that conflicts with `--redis`, or that needs it. */
export function checkClusterOptions(args: Arguments): void {
  if (args.has("redis") && !args.has("work-dir"))
    throw new InputError("Cannot use --redis without --work-dir: the workers share that directory");
  const unusedOption = !usesCluster(args) && ["lease", "task-size"].find((name) => args.has(name));
  if (unusedOption) throw new InputError(`Cannot use --${unusedOption} without --redis`);
  if (usesCluster(args) && args.has("threads")) {
    const source = args.has("redis") ? "--redis" : "BREADTHWISE_REDIS_URL";
    throw new InputError(`Cannot use --threads together with ${source}: give it to each worker`);
  }
}
