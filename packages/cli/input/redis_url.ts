import type { Arguments, Options } from "./arguments.ts";

export const REDIS_OPTION: Options = {
  redis: {
    value: "URL",
    about: "the Redis server of a cluster that shares --work-dir (default $BREADTHWISE_REDIS_URL)",
  },
};

/** Returns `--redis`, or else the environment's URL unless it is empty. */
export function getRedisUrl(args: Arguments): string | undefined {
  return args.getString("redis") ?? (process.env.BREADTHWISE_REDIS_URL || undefined);
}
