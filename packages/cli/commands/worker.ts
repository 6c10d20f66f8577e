import type { WorkerEvent, WorkerResult } from "@breadthwise/cluster";
import { formatValue, InputError } from "@breadthwise/core-search";
import { formatCount } from "@breadthwise/core-search/internal";
import type { ProblemSource } from "@breadthwise/core-search/node";
import type { StartEvent } from "@breadthwise/trace";
import { join } from "node:path";
import { Arguments, type Options } from "../input/arguments.ts";
import { getRedisUrl, REDIS_OPTION } from "../input/redis_url.ts";
import { createProblemSource } from "../jobs/problem_source.ts";
import { EXIT_SUCCESS } from "../output/exit_status.ts";
import { printReport, printWarning } from "../output/print.ts";
import { loadTracePuzzle } from "../traces/trace_puzzle.ts";
import type { Command } from "./command.ts";

const options: Options = {
  "work-dir": { value: "DIR", about: "the coordinator's directory, as this host names it" },
  ...REDIS_OPTION,
  problem: { value: "MODULE", about: "the user module that the coordinator searches" },
  threads: {
    value: "N",
    about: "the number of tasks that run at once (default: core count, up to 8)",
  },
  wait: { value: "SECONDS", about: "how long to wait for a coordinator (default 60)" },
};

const EXIT_MESSAGES: Readonly<Record<WorkerResult["reason"], string>> = {
  finished: "The search has finished",
  stopped: "The coordinator has stopped",
  aborted: "Interrupted",
};

function formatEvent(event: WorkerEvent): string {
  switch (event.type) {
    case "waiting":
      return "Waiting for a coordinator.";
    case "joined":
      return `Joined as ${event.name}, with ${formatCount(event.threadCount, "thread")}.`;
    case "disconnected":
      return "Redis is unreachable; reconnecting.";
    case "reconnected":
      return "Reconnected to Redis.";
    case "error":
      return event.message;
  }
}

/** The log's `puzzle` is only looked up in the registry. A module's path comes from `--problem` alone. */
async function findProblemSource(
  header: Pick<StartEvent, "puzzle" | "input">,
  workDirectory: string,
  module: string | undefined,
): Promise<ProblemSource> {
  const path = join(workDirectory, "trace.jsonl");
  const found = await loadTracePuzzle(header as StartEvent, { path, module });
  if (found) return createProblemSource(module ?? found.puzzle.name, found.input);
  const cause =
    header.puzzle === undefined
      ? "it searches a user module"
      : `its puzzle ${formatValue(header.puzzle)} is not built in`;
  throw new InputError(
    `Cannot join the search in ${workDirectory}: ${cause}. Give --problem MODULE`,
  );
}

async function runCommand(commandLine: readonly string[]): Promise<number> {
  const args = new Arguments(commandLine, options);
  // An argument is not quoted, since it may be a URL with a password.
  if (args.positionals.length > 0)
    throw new InputError("Cannot start a worker: it takes only options (see --help)");
  const workDirectory = args.getString("work-dir");
  const redisUrl = getRedisUrl(args);
  if (workDirectory === undefined || redisUrl === undefined)
    throw new InputError(
      "Cannot start a worker: it needs --work-dir DIR, and --redis URL or BREADTHWISE_REDIS_URL",
    );
  const waitSeconds = args.getNumber("wait", { isInteger: false });
  const module = args.getString("problem");
  const threads = args.getNumber("threads", { min: 1 });
  const { runWorker } = await import("@breadthwise/cluster");
  const controller = new AbortController();
  using stack = new DisposableStack();
  for (const name of ["SIGINT", "SIGTERM"]) {
    const abort = () => controller.abort();
    process.once(name, abort);
    stack.defer(() => process.off(name, abort));
  }
  const { reason, taskCount } = await runWorker({
    workDirectory,
    redisUrl,
    threads,
    waitMs: waitSeconds && 1000 * waitSeconds,
    signal: controller.signal,
    source: (header) => findProblemSource(header, workDirectory, module),
    onEvent: (event) => printWarning(formatEvent(event)),
  });
  const text = `${EXIT_MESSAGES[reason]}. This worker completed ${formatCount(taskCount, "task")}.`;
  return await printReport(text, EXIT_SUCCESS);
}

export const command: Command = {
  usage: "--work-dir DIR --redis URL [--problem MODULE]",
  options,
  examples: [
    ["--work-dir", "/shared/layers", "--redis", "redis://head:6379"],
    ["--work-dir", "/shared/layers", "--redis", "redis://head:6379", "--problem", "./pancakes.ts"],
  ],
  run: runCommand,
};
