import { InputError, SearchContext, type SearchOptions } from "@breadthwise/core-search";
import { formatCount } from "@breadthwise/core-search/internal";
import type { Command } from "./command.ts";
import { getExitStatus } from "../output/exit_status.ts";
import { checkTraceOptions, Job, SEARCH_OPTIONS, getSearchOptions } from "../jobs/job.ts";
import {
  checkExternalOptions,
  EXTERNAL_OPTIONS,
  isSolvedByPath,
  suggestWorkDirectory,
} from "../jobs/external_options.ts";
import { printLine, setClosedPipeStatus, toJson } from "../output/print.ts";
import { printAnswer } from "../output/report.ts";
import { checkCountable, createPathSetSearch, type Solution, withCount } from "../jobs/solution.ts";
import { hasCosts } from "../output/has_costs.ts";
import { ProgressReporter } from "../output/progress_reporter.ts";

const options = {
  ...SEARCH_OPTIONS,
  ...EXTERNAL_OPTIONS,
  count: { about: "also count the shortest solutions" },
  all: { about: "list every shortest solution" },
  "check-distance": {
    about: "with --batch, compare each line's distance, and list the lines that differ",
  },
  scenarios: {
    value: "FILE",
    about: "for maze: solve each line of a MovingAI .scen file, and compare its length",
  },
};

/** Searches, counts and lists as the options ask, and prints the result. One timeout covers it all. */
async function solveInput(job: Job, input: unknown): Promise<Solution> {
  const { args } = job;
  const { puzzle } = job.target;
  using progressReporter = new ProgressReporter(hasCosts(puzzle, input));
  const limits = { ...getSearchOptions(args), signal: progressReporter.signal };
  const context = SearchContext.from(limits);
  const { onProgress } = progressReporter;
  const createSearch = (options: SearchOptions<unknown>) => puzzle.search(input, options);
  const tracing = args.has("trace") ? await import("../traces/record_job.ts") : undefined;
  const external = args.has("work-dir") ? await import("../jobs/external_job.ts") : undefined;
  const answer = await (external?.solveOnDisk(job, input, progressReporter) ??
    tracing?.recordJob(job, createSearch, { ...limits, input, onProgress }) ??
    createSearch(limits).finishAsync(onProgress));
  const isCounted = args.has("count") || args.has("all");
  const countOptions = {
    strategy: limits.strategy,
    context: context.fork({ maxStates: limits.maxStates }),
  };
  const pathSet =
    isCounted && answer.status === "solved"
      ? await createPathSetSearch(job, input, countOptions).finishAsync(onProgress)
      : undefined;
  const solution: Solution = isCounted ? withCount(answer, pathSet) : answer;
  progressReporter.clearLine();
  setClosedPipeStatus(getExitStatus(solution));
  if (args.has("all") && pathSet?.status === "solved") {
    const { printSolutions } = await import("../jobs/list_solutions.ts");
    return await printSolutions(job, input, solution, pathSet);
  }
  progressReporter[Symbol.dispose]();
  await (args.has("json") ? printLine(toJson(solution)) : printAnswer(puzzle, input, solution));
  if (isSolvedByPath(puzzle)) await suggestWorkDirectory(job, input, solution);
  return solution;
}

async function runCommand(commandLine: readonly string[]): Promise<number> {
  const job = await Job.open(commandLine, options);
  const { args } = job;
  checkCountable(job);
  checkTraceOptions(args);
  checkExternalOptions(args);
  args.rejectConflicts("batch", ["all"]);
  args.rejectConflicts("scenarios", ["batch", "trace", "count", "all"]);
  if (args.has("check-distance") && !args.has("batch"))
    throw new InputError("Cannot use --check-distance without --batch");
  if (args.has("count") && args.has("check-distance") && !args.has("json"))
    throw new InputError(
      "Cannot use --count with --check-distance, unless --json prints the counts",
    );
  if (args.has("batch")) {
    const { runBatch } = await import("../batch/run_batch.ts");
    return await runBatch(job, { command: "solve", commandLine, options });
  }
  if ((args.getNumber("threads", { min: 1 }) ?? 1) > 1 && !args.has("work-dir")) {
    throw new InputError(
      "Cannot solve one input on several threads: --threads is for --batch, --work-dir and explore",
    );
  }
  if (args.has("scenarios"))
    return await (await import("../batch/run_scenarios.ts")).runScenarios(job);
  const solution = await solveInput(job, await job.readInput());
  if (solution.count && !args.has("json"))
    await printLine(`${formatCount(solution.count, "shortest solution")}.`);
  return getExitStatus(solution);
}

export const command: Command = {
  usage: "PUZZLE|MODULE [ARGUMENT...]",
  options,
  examples: [
    ["sliding", "4 1 2 / 5 0 3"],
    ["lock", "0202", "--count", "--json"],
    ["sliding", "--batch", "--input", "boards.jsonl"],
    ["lock", "0202", "--trace", "run.jsonl"],
    ["./jugs.ts"],
    ["./sokoban.ts", "--input", "level.txt"],
    ["./sokoban.ts", "--batch", "--check-distance", "--input", "levels.jsonl"],
  ],
  takesPuzzle: true,
  run: runCommand,
};
