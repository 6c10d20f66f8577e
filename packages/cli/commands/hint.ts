import {
  type Hint,
  InputError,
  loadDistances,
  type Problem,
  Search,
  type StopReason,
  type TableReader,
} from "@breadthwise/core-search";
import { formatCount, formatDistance } from "@breadthwise/core-search/internal";
import { type Puzzle, puzzleSteps, unreadableFile } from "@breadthwise/puzzle-kit";
import { readFile } from "node:fs/promises";
import { getSearchOptions, INPUT_OPTIONS, Job, LIMIT_OPTIONS } from "../jobs/job.ts";
import { EXIT_STOPPED, getExitStatus } from "../output/exit_status.ts";
import { STOP_MESSAGES } from "../output/format.ts";
import { hasCosts } from "../output/has_costs.ts";
import { formatParagraphs } from "../output/layout.ts";
import { printReport, toJson } from "../output/print.ts";
import { ProgressReporter } from "../output/progress_reporter.ts";
import { buildTable, checkHasPaths } from "../tables/build_table.ts";
import { readState } from "../tables/read_state.ts";
import type { Command } from "./command.ts";

const options = {
  ...INPUT_OPTIONS,
  ...LIMIT_OPTIONS,
  table: { value: "FILE", about: "read the hint from a saved table of this input, with no search" },
  state: { value: "STATE", about: "the current state, as --json prints it (default: the start)" },
};

/** A hint for `state`. An unknown one has `reason` if a limit stopped its search. */
type StateHint = Hint<unknown> & { state?: unknown; reason?: StopReason };

async function loadTable(problem: Problem<unknown>, path: string): Promise<TableReader<unknown>> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw unreadableFile(path, error);
  });
  try {
    return loadDistances(problem, bytes);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${error.message} (${path})`) : error;
  }
}

/** The start needs only one shortest path, which may be found where a table would be too large. */
async function searchStartHint(
  { args, target: { puzzle } }: Job,
  input: unknown,
): Promise<StateHint> {
  using progressReporter = new ProgressReporter(hasCosts(puzzle, input));
  const { signal, onProgress } = progressReporter;
  const steps = puzzleSteps(() => puzzle.problem(input), { ...getSearchOptions(args), signal });
  const result = await new Search(steps).finishAsync(onProgress);
  if (result.status === "stopped") return { status: "unknown", reason: result.reason };
  if (result.status === "unreachable") return { status: "unreachable" };
  const {
    distance,
    path: [state, next],
    moves,
  } = result;
  return { status: "solved", distance, next, move: moves?.[0] || undefined, state };
}

async function findHint(job: Job, input: unknown): Promise<StateHint> {
  const path = job.args.getString("table");
  if (path === undefined && !job.args.has("state")) return await searchStartHint(job, input);
  const problem = job.target.puzzle.problem(input);
  const state = readState(problem, job.args.getString("state"));
  if (path !== undefined) return { ...(await loadTable(problem, path)).getHint(state), state };
  const table = await buildTable(job, input);
  const hint = table.getHint(state);
  return { ...hint, state, reason: hint.status === "unknown" ? table.reason : undefined };
}

function formatHint(puzzle: Puzzle, input: unknown, hint: StateHint): string {
  if (hint.status === "unreachable") return "No solution from this state.";
  if (hint.status === "unknown")
    return `No hint. ${hint.reason ? STOP_MESSAGES[hint.reason] : "The table does not have this state"}.`;
  const { state, next, move, distance } = hint;
  if (next === undefined) return "This state is a goal.";
  const paint = puzzle.painter(input);
  const distanceText = hasCosts(puzzle, input)
    ? `The remaining cost is ${formatDistance(distance)}.`
    : `The goal is ${formatCount(distance, "move")} away.`;
  return formatParagraphs([
    [
      { caption: "now", picture: paint(state) },
      { caption: "next", picture: paint(next, state) },
    ],
    `${move ? `Next move: ${move}. ` : ""}${distanceText}`,
  ]);
}

async function runCommand(commandLine: readonly string[]): Promise<number> {
  const job = await Job.open(commandLine, options);
  const { args } = job;
  checkHasPaths(job, "give a hint");
  args.rejectConflicts("table", Object.keys(LIMIT_OPTIONS));
  const input = await job.readInput({ checksModel: !args.has("table") });
  const { state, ...hint } = await findHint(job, input);
  const text = args.has("json")
    ? toJson(hint)
    : formatHint(job.target.puzzle, input, { ...hint, state });
  return await printReport(text, hint.status === "unknown" ? EXIT_STOPPED : getExitStatus(hint));
}

export const command: Command = {
  usage: "PUZZLE|MODULE [ARGUMENT...]",
  options,
  examples: [
    ["rush-hour", "oGIBBBoGICCCAAIJoooDDJoKoHEEoKoHFFFo"],
    ["lock", "0202", "--table", "lock.table", "--state", "0100"],
  ],
  takesPuzzle: true,
  run: runCommand,
};
