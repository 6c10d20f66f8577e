import type { Exploration, Progress, SearchOptions } from "@breadthwise/core-search";
import { exploreInThreads } from "@breadthwise/core-search/node";
import type { Command } from "./command.ts";
import { getExitStatus } from "../output/exit_status.ts";
import { checkTraceOptions, Job, SEARCH_OPTIONS, getSearchOptions } from "../jobs/job.ts";
import {
  checkExternalOptions,
  EXTERNAL_OPTIONS,
  suggestWorkDirectory,
} from "../jobs/external_options.ts";
import { printReport, toJson } from "../output/print.ts";
import { formatExploration } from "../output/report.ts";
import { createProblemSource } from "../jobs/problem_source.ts";
import { hasCosts } from "../output/has_costs.ts";
import { ProgressReporter } from "../output/progress_reporter.ts";

const options = { ...SEARCH_OPTIONS, ...EXTERNAL_OPTIONS };

async function runExploration(job: Job, input: unknown): Promise<Exploration<unknown>> {
  using progressReporter = new ProgressReporter(hasCosts(job.target.puzzle, input));
  if (job.args.has("work-dir"))
    return await (
      await import("../jobs/external_job.ts")
    ).exploreOnDisk(job, input, progressReporter);
  const { signal, onProgress } = progressReporter;
  const threads = job.args.getNumber("threads", { min: 1 });
  const limits = { ...getSearchOptions(job.args), signal };
  const createSearch = (
    options: SearchOptions<unknown>,
    reportProgress: (progress: Progress) => unknown,
  ) =>
    exploreInThreads(createProblemSource(job.name, input), {
      ...options,
      threads,
      onProgress: reportProgress,
    });
  if (!job.args.has("trace")) return await createSearch(limits, onProgress);
  const { recordJob } = await import("../traces/record_job.ts");
  return await recordJob(job, createSearch, { ...limits, mode: "explore", input, onProgress });
}

async function runCommand(commandLine: readonly string[]): Promise<number> {
  const job = await Job.open(commandLine, options);
  checkTraceOptions(job.args);
  checkExternalOptions(job.args);
  if (job.args.has("batch")) {
    const { runBatch } = await import("../batch/run_batch.ts");
    return await runBatch(job, { command: "explore", commandLine, options });
  }
  const input = await job.readInput();
  const result = await runExploration(job, input);
  const text = job.args.has("json")
    ? toJson(result)
    : formatExploration(job.target.puzzle, input, result);
  const exitStatus = await printReport(text, getExitStatus(result));
  await suggestWorkDirectory(job, input, result);
  return exitStatus;
}

export const command: Command = {
  usage: "PUZZLE|MODULE [ARGUMENT...]",
  options,
  examples: [
    ["sliding", "3x3"],
    ["lock", "000", "--json"],
    ["./pancakes.ts", "--threads", "2"],
    ["sliding", "3x4", "--work-dir", "layers", "--max-memory", "64"],
  ],
  takesPuzzle: true,
  run: runCommand,
};
