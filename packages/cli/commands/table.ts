import { type DistanceTable, InputError } from "@breadthwise/core-search";
import { formatCount, formatDistance } from "@breadthwise/core-search/internal";
import type { Painter } from "@breadthwise/puzzle-kit";
import { INPUT_OPTIONS, Job, LIMIT_OPTIONS } from "../jobs/job.ts";
import { getExitStatus } from "../output/exit_status.ts";
import { formatDuration, STOP_MESSAGES } from "../output/format.ts";
import { formatParagraphs } from "../output/layout.ts";
import { printReport, toJson } from "../output/print.ts";
import { appendMemoryAdvice } from "../output/report.ts";
import { buildTable, checkHasPaths } from "../tables/build_table.ts";
import { resolveTablePath, writeTableFile } from "../tables/table_file.ts";
import type { Command } from "./command.ts";

const options = {
  ...INPUT_OPTIONS,
  ...LIMIT_OPTIONS,
  out: { value: "FILE", about: "save the table, for loadDistances and breadthwise hint" },
  force: { about: "let --out overwrite a file that is not a table" },
};

type Summary = Pick<
  DistanceTable<unknown>,
  "status" | "reason" | "memory" | "states" | "deadEndCount" | "stats"
> & {
  greatestDistance?: number;
  /** One of the states at `greatestDistance`. */
  farthest?: unknown;
  /** The size of the file, if one was written. */
  bytes?: number;
};

function summarizeTable(table: DistanceTable<unknown>): Summary {
  const { status, reason, memory, states, deadEndCount, layers, layerDistances, stats } = table;
  const summary = { status, reason, memory, states, deadEndCount, stats };
  if (states === 0) return summary;
  const greatestDistance = layerDistances?.at(-1) ?? layers.length - 1;
  return {
    ...summary,
    greatestDistance,
    farthest: table.listStates(greatestDistance).next().value,
  };
}

function formatTableSummary(summary: Summary, paint: Painter<unknown>, path?: string): string {
  const { reason, states, deadEndCount, greatestDistance, farthest, bytes, stats } = summary;
  const distanceText =
    greatestDistance === undefined
      ? ""
      : `; the greatest distance is ${formatDistance(greatestDistance)}`;
  const totals = `${formatCount(states, "state")} with a solution and ${formatCount(deadEndCount, "dead end")}${distanceText} (${formatDuration(stats.ms)}).`;
  const fileText =
    bytes === undefined
      ? `${path} was not written.`
      : `Wrote ${formatCount(bytes, "byte")} to ${path}.`;
  return formatParagraphs([
    ...(distanceText ? [[{ caption: "farthest from a goal", picture: paint(farthest) }]] : []),
    reason
      ? appendMemoryAdvice(`${STOP_MESSAGES[reason]} after ${totals}`, summary.memory)
      : totals,
    ...(path === undefined ? [] : [fileText]),
  ]);
}

async function runCommand(commandLine: readonly string[]): Promise<number> {
  const job = await Job.open(commandLine, options);
  const { args } = job;
  checkHasPaths(job, "build a table");
  const path = args.getString("out");
  const force = args.has("force");
  if (path !== undefined) await resolveTablePath(path, force);
  else if (force) throw new InputError("Cannot use --force without --out");
  const input = await job.readInput();
  const table = await buildTable(job, input);
  const summary = summarizeTable(table);
  const isDiscarded =
    table.reason === "aborted" || (table.reason && table.states + table.deadEndCount === 0);
  if (path !== undefined && !isDiscarded) {
    const bytes = table.toBytes();
    await writeTableFile(path, bytes, force);
    summary.bytes = bytes.length;
  }
  const text = args.has("json")
    ? toJson(summary)
    : formatTableSummary(summary, job.target.puzzle.painter(input), path);
  return await printReport(text, getExitStatus(table));
}

export const command: Command = {
  usage: "PUZZLE|MODULE [ARGUMENT...]",
  options,
  examples: [
    ["rush-hour", "oGIBBBoGICCCAAIJoooDDJoKoHEEoKoHFFFo"],
    ["./sokoban.ts", "--input", "level.txt", "--out", "level.table"],
  ],
  takesPuzzle: true,
  run: runCommand,
};
