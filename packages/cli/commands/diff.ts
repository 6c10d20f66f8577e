import type { SideName } from "@breadthwise/core-search";
import {
  areDistancesEqual,
  formatCount,
  formatDistance,
  formatInteger,
} from "@breadthwise/core-search/internal";
import {
  diff,
  type Difference,
  formatEvent,
  type PassLayers,
  type TraceEvent,
} from "@breadthwise/trace";
import { readTraceFile } from "@breadthwise/trace/node";
import { Arguments } from "../input/arguments.ts";
import type { Command } from "./command.ts";
import { EXIT_SUCCESS, EXIT_FAILURE } from "../output/exit_status.ts";
import { printReport, toJson } from "../output/print.ts";
import { truncateLine } from "../traces/trace_report.ts";
import { getTracePaths } from "../traces/trace_puzzle.ts";

const options = { json: { about: "print the comparison as one JSON object" } };

const MAX_ROW_COUNT = 120;
/** With costs, nearly every state may have a layer of its own. */
const MAX_WEIGHTED_ROW_COUNT = 30;

/** Pairs the layers of two passes by distance, which in format 1 is the layer's index. */
function* alignLayers(
  passes: readonly (PassLayers | undefined)[],
  side: SideName,
): Generator<{ distance: number; sizes: (number | undefined)[] }> {
  const indices = [0, 0];
  for (;;) {
    const distances = indices.map((index, trace) => {
      const pass = passes[trace];
      return pass && index < pass[side].length
        ? (pass.distances?.[side][index] ?? index)
        : Infinity;
    });
    const distance = Math.min(...distances);
    if (distance === Infinity) return;
    const sizes = passes.map((pass, trace) =>
      areDistancesEqual(distances[trace], distance) ? pass![side][indices[trace]++] : undefined,
    );
    yield { distance, sizes };
  }
}

/** Formats the layer sizes of both traces side by side, with a marker where they differ. */
function formatLayerTable({ layers: { a, b } }: Difference): string[] {
  const passCount = Math.max(a.length, b.length);
  const isWeighted = (a[0]?.distances ?? b[0]?.distances) !== undefined;
  const rows = [["layer", "A", "B", ""]];
  for (let pass = 0; pass < passCount; pass++) {
    for (const side of ["forward", "backward"] as const) {
      for (const { distance, sizes } of alignLayers([a[pass], b[pass]], side)) {
        const [left, right] = sizes.map((size) => (size === undefined ? "-" : formatInteger(size)));
        const label = `${passCount > 1 ? `pass ${pass + 1} ` : ""}${side} ${isWeighted ? formatDistance(distance) : distance}`;
        rows.push([label, left, right, left === right ? "" : "≠"]);
      }
    }
  }
  const visibleRows = rows.slice(0, (isWeighted ? MAX_WEIGHTED_ROW_COUNT : MAX_ROW_COUNT) + 1);
  const getColumnWidth = (column: number) =>
    Math.max(...visibleRows.map((row) => row[column].length));
  const lines = visibleRows.map(([label, left, right, marker]) =>
    `${label.padEnd(getColumnWidth(0))}  ${left.padStart(getColumnWidth(1))}  ${right.padStart(getColumnWidth(2))}  ${marker}`.trimEnd(),
  );
  const hiddenRowCount = rows.length - visibleRows.length;
  return hiddenRowCount > 0
    ? [...lines, `… ${formatInteger(hiddenRowCount)} more layers (--json has them all)`]
    : lines;
}

function formatDifference(difference: Difference, [a, b]: readonly string[]): string {
  const { isSame, partings, events } = difference;
  const formatOptionalEvent = (event: TraceEvent | undefined) =>
    event ? truncateLine(formatEvent(event)) : "(ended)";
  return [
    `A: ${a}, ${formatCount(events.a, "event")}`,
    `B: ${b}, ${formatCount(events.b, "event")}`,
    "",
    ...formatLayerTable(difference),
    "",
    ...(isSame ? ["The traces are the same."] : []),
    ...partings.flatMap((divergence, index) => [
      index === 0
        ? `The traces first differ at line ${divergence.line}:`
        : `After that, at line ${divergence.line}:`,
      `  A: ${formatOptionalEvent(divergence.a)}`,
      `  B: ${formatOptionalEvent(divergence.b)}`,
    ]),
  ].join("\n");
}

async function runCommand(commandLine: readonly string[]): Promise<number> {
  const args = new Arguments(commandLine, options);
  const paths = getTracePaths(args, 2);
  const difference = await diff(readTraceFile(paths[0]), readTraceFile(paths[1]));
  return await printReport(
    args.has("json") ? toJson(difference) : formatDifference(difference, paths),
    difference.isSame ? EXIT_SUCCESS : EXIT_FAILURE,
  );
}

export const command: Command = {
  usage: "A B",
  options,
  examples: [["run.jsonl", "other.jsonl"]],
  run: runCommand,
};
