import { createExploration, type Exploration, InputError } from "@breadthwise/core-search";
import type { Answer } from "@breadthwise/puzzle-kit";
import { type SearchFactory, replayResult } from "@breadthwise/trace";
import { loadPlayer, readStart, resumeFile, type ResumeOptions } from "@breadthwise/trace/node";
import { resolve } from "node:path";
import { Arguments } from "../input/arguments.ts";
import type { Command } from "./command.ts";
import { getExitStatus } from "../output/exit_status.ts";
import { LIMIT_OPTIONS, getSearchOptions } from "../jobs/job.ts";
import { printReport, setClosedPipeStatus, toJson } from "../output/print.ts";
import { formatExploration, printAnswer } from "../output/report.ts";
import {
  getTracePaths,
  loadTracePuzzle,
  readRulesSource,
  RULES_OPTIONS,
  type RulesSource,
} from "../traces/trace_puzzle.ts";
import { verifyFile } from "../traces/verify_file.ts";
import { ProgressReporter } from "../output/progress_reporter.ts";

const options = {
  ...RULES_OPTIONS,
  ...LIMIT_OPTIONS,
  "trust-recorded": {
    about: "read recorded children from the trace, and do not compare them with the rules",
  },
  json: { about: "print the result as one JSON object" },
};

type Result = Answer | Exploration<unknown>;

async function resumeSearch(
  path: string,
  createSearch: SearchFactory<unknown, Result>,
  resumeOptions: ResumeOptions,
  isWeighted: boolean,
): Promise<Result | undefined> {
  using progressReporter = new ProgressReporter(isWeighted);
  const { signal, onProgress } = progressReporter;
  return await resumeFile(path, createSearch, { ...resumeOptions, signal, onProgress });
}

/** Throws unless a finished trace agrees with the rules of `source`, so that its answer is theirs. */
async function checkFinishedTrace(path: string, source: RulesSource): Promise<void> {
  const { mistake } = (await verifyFile(resolve(path), source)).verdict;
  if (!mistake) return;
  throw new InputError(
    `Cannot resume ${path}: it is finished, but line ${mistake.line} disagrees with ${source.module}. ${mistake.message}`,
  );
}

async function runCommand(commandLine: readonly string[]): Promise<number> {
  const args = new Arguments(commandLine, options);
  const [path] = getTracePaths(args, 1);
  const limits = getSearchOptions(args);
  const start = await readStart(path);
  const source = await readRulesSource(args);
  const { module } = source;
  const tracePuzzle = await loadTracePuzzle(start, { ...source, path });
  if (!tracePuzzle) {
    throw new InputError(
      `Cannot resume ${path}: it names no built-in puzzle, so --problem is required`,
    );
  }
  const { puzzle, input } = tracePuzzle;
  const createSearch: SearchFactory<unknown, Result> = (options) =>
    start.mode === "explore"
      ? createExploration(puzzle.problem(input), options)
      : puzzle.search(input, options);
  const trustRecorded = args.has("trust-recorded");
  const problem = module !== undefined || trustRecorded ? puzzle.problem(input) : undefined;
  const result = await resumeSearch(
    path,
    createSearch,
    { ...limits, problem, trustRecorded },
    start.format === 2,
  );
  if (!result) {
    if (module !== undefined && !trustRecorded) await checkFinishedTrace(path, source);
    const recorded = replayResult(await loadPlayer(path));
    const text = args.has("json") ? toJson(recorded) : `${path} is finished already.`;
    return await printReport(text, getExitStatus(recorded));
  }
  const exitStatus = getExitStatus(result);
  if (args.has("json")) return await printReport(toJson(result), exitStatus);
  if ("farthest" in result)
    return await printReport(formatExploration(puzzle, input, result), exitStatus);
  setClosedPipeStatus(exitStatus);
  await printAnswer(puzzle, input, result);
  return exitStatus;
}

export const command: Command = {
  usage: "FILE",
  options,
  examples: [["run.jsonl"], ["run.jsonl.gz", "--problem", "./jugs.ts", "--timeout", "60"]],
  run: runCommand,
};
