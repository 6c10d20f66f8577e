import { replayResult, TraceError } from "@breadthwise/trace";
import { isExternalLog } from "@breadthwise/trace/internal";
import { loadPlayer } from "@breadthwise/trace/node";
import { statSync } from "node:fs";
import { Arguments } from "../input/arguments.ts";
import type { Command } from "./command.ts";
import { EXIT_SUCCESS } from "../output/exit_status.ts";
import { printLine, toJson, printWarning } from "../output/print.ts";
import { serializeSnapshot, formatSnapshot, formatTraceSummary } from "../traces/trace_report.ts";
import { loadTracePuzzle, getTracePaths } from "../traces/trace_puzzle.ts";

const options = {
  at: { value: "N", about: "show the snapshot after N events" },
  json: { about: "print the result, or that snapshot, as one JSON object" },
};

async function runCommand(commandLine: readonly string[]): Promise<number> {
  const args = new Arguments(commandLine, options);
  const [path] = getTracePaths(args, 1);
  const position = args.getNumber("at");
  const player = await loadPlayer(path);
  if (position !== undefined) player.seek(position);
  if (args.has("json")) {
    await printLine(
      toJson(position === undefined ? replayResult(player) : serializeSnapshot(player)),
    );
    return EXIT_SUCCESS;
  }
  // The puzzle is needed only to paint states, so replay continues without it.
  const tracePuzzle = await loadTracePuzzle(player.start!, { path }).catch((error: unknown) => {
    if (!(error instanceof TraceError)) throw error;
    printWarning(`States are shown as text. ${error.message}`);
    return undefined;
  });
  // A pipe cannot be read a second time.
  const isExternal =
    player.start!.level === "layers" && statSync(path).isFile() && (await isExternalLog(path));
  await printLine(
    (position === undefined ? formatTraceSummary : formatSnapshot)(player, tracePuzzle, isExternal),
  );
  return EXIT_SUCCESS;
}

export const command: Command = {
  usage: "FILE",
  options,
  examples: [["run.jsonl"], ["run.jsonl", "--at", "120"], ["run.jsonl.gz", "--json"]],
  run: runCommand,
};
