import { InputError } from "@breadthwise/core-search";
import { getMaxThreads } from "@breadthwise/core-search/node";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import {
  type BatchResult,
  type BatchSpec,
  type NumberedLine,
  createLineProcessor,
} from "./line_processor.ts";
import { DistanceCheckSummary } from "./distance_check.ts";
import { BatchPool } from "./pool.ts";
import { EXIT_INVALID_INPUT, EXIT_SUCCESS, getExitStatus } from "../output/exit_status.ts";
import type { Job } from "../jobs/job.ts";
import { printLine } from "../output/print.ts";
import { ProgressReporter } from "../output/progress_reporter.ts";
import { readLines } from "../input/read_text.ts";

/** Lines are processed on the main thread for this long, so that a short batch starts no worker. */
const MAIN_THREAD_BUDGET_MS = 150;
/** The target processing time of one group of lines. */
const TARGET_GROUP_MS = 5;
/** The maximum number of groups that are submitted but not yet printed. */
const MAX_PENDING_GROUPS = 256;
const MAX_DEFAULT_THREAD_COUNT = 8;

/** Processes each line of `--input` or stdin and streams the results in input order. Returns the exit status. */
export async function runBatch(job: Job, spec: BatchSpec): Promise<number> {
  const { args } = job;
  if (args.positionals.length > 1)
    throw new InputError("Cannot take arguments with --batch: each line is a complete input");
  const threadCount = Math.min(
    args.getNumber("threads", { min: 1 }) ??
      Math.min(availableParallelism(), MAX_DEFAULT_THREAD_COUNT),
    getMaxThreads(),
  );
  const path = args.getString("input") ?? "-";
  using interruptHandler = new ProgressReporter();
  const { signal } = interruptHandler;
  const processLines = createLineProcessor(job, spec, signal);
  const failure = Promise.withResolvers<never>();
  await using pool = new BatchPool(
    { ...spec, fileContents: job.fileContents },
    threadCount,
    failure.reject,
  );
  const summary = args.has("check-distance") ? new DistanceCheckSummary() : undefined;
  let status = EXIT_SUCCESS;
  let groupSize = 1;
  let mainThreadMs = 0;
  /** One promise for each group, which settles when its result has been printed. */
  const pendingWrites = [Promise.resolve()];

  async function processGroup(lines: readonly NumberedLine[]): Promise<void> {
    let result: BatchResult | Promise<BatchResult>;
    if (threadCount === 1 || mainThreadMs < MAIN_THREAD_BUDGET_MS) {
      result = await processLines(lines);
      mainThreadMs += result.msPerLine * lines.length;
      // A signal handler runs only in a turn of the event loop.
      await setImmediate();
    } else ({ result } = await pool.submit(lines));
    const write = Promise.all([result, pendingWrites.at(-1)]).then(
      ([{ text, hasInvalidLine, outcomes, msPerLine }]) => {
        if (signal.aborted) return undefined;
        if (hasInvalidLine) status = EXIT_INVALID_INPUT;
        groupSize = Math.min(2 * groupSize, Math.ceil(TARGET_GROUP_MS / msPerLine));
        for (const outcome of outcomes) summary!.add(outcome);
        return text === "" ? undefined : printLine(text);
      },
    );
    pendingWrites.push(write.catch(failure.reject));
    if (pendingWrites.length > MAX_PENDING_GROUPS) await pendingWrites.shift();
    if (!(result instanceof Promise)) await pendingWrites.at(-1);
  }

  async function processInput(): Promise<void> {
    let lineNumber = 0;
    try {
      for await (const texts of readLines(path, args.getString("encoding"))) {
        const lines = texts
          .map((text): NumberedLine => [++lineNumber, text])
          .filter(([, text]) => text.trim() !== "");
        for (let offset = 0; offset < lines.length && !signal.aborted;)
          await processGroup(lines.slice(offset, (offset += groupSize)));
        if (signal.aborted) break;
      }
    } finally {
      await pendingWrites.at(-1);
    }
  }

  await Promise.race([processInput(), failure.promise, once(signal, "abort")]);
  if (!signal.aborted) return summary ? await summary.report(args.has("json")) : status;
  if (path === "-") process.stdin.destroy();
  return getExitStatus({ status: "stopped" });
}
