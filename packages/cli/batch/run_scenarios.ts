import { InputError } from "@breadthwise/core-search";
import { setImmediate } from "node:timers/promises";
import { readText } from "../input/read_text.ts";
import { getSearchOptions, type Job } from "../jobs/job.ts";
import { EXIT_STOPPED } from "../output/exit_status.ts";
import { printLine } from "../output/print.ts";
import { ProgressReporter } from "../output/progress_reporter.ts";
import { DistanceCheckSummary, formatComparison, getOutcome } from "./distance_check.ts";

/** Solves each scenario of `--scenarios` on the job's input, and compares its distance. Returns the exit status. */
export async function runScenarios(job: Job): Promise<number> {
  const { args } = job;
  const { puzzle } = job.target;
  if (!puzzle.readScenarios)
    throw new InputError(`Cannot use --scenarios with ${job.name}: it has no scenario format`);
  const path = args.getString("scenarios")!;
  if (path === "-" && args.getString("input") === "-")
    throw new InputError("Cannot read stdin twice: both --input and --scenarios are -");
  const limits = getSearchOptions(args);
  const fields = job.mergeFields(await job.readFields());
  const scenarios = puzzle.readScenarios(await readText(path, args.getString("encoding")), fields);
  using interruptHandler = new ProgressReporter();
  const { signal } = interruptHandler;
  const summary = new DistanceCheckSummary();
  for (const { line, input, ...expected } of scenarios) {
    const result = await puzzle.search(input, { ...limits, signal }).finishAsync();
    // A signal handler runs only in a turn of the event loop.
    await setImmediate();
    if (signal.aborted) return EXIT_STOPPED;
    const comparison = { line, expected, result };
    summary.add(getOutcome(comparison));
    const text = formatComparison(comparison, args.has("json"));
    if (text !== undefined) await printLine(text);
  }
  return await summary.report(args.has("json"));
}
