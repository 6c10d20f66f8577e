import { InputError, formatValue } from "@breadthwise/core-search";
import { toPosthoc } from "@breadthwise/trace";
import { loadPlayer } from "@breadthwise/trace/node";
import { existsSync } from "node:fs";
import { Arguments } from "../input/arguments.ts";
import type { Command } from "./command.ts";
import { EXIT_SUCCESS } from "../output/exit_status.ts";
import { printLine, printWarning } from "../output/print.ts";
import { getTracePaths } from "../traces/trace_puzzle.ts";
import { writeNewFile } from "../traces/write_new_file.ts";

const options = {
  format: { value: "NAME", about: "posthoc (default)" },
  output: { value: "FILE", about: "write a new file; Posthoc requires the suffix .trace.json" },
};

const LINES_PER_CHUNK = 512;

function* joinIntoChunks(lines: Generator<string, void>): Generator<string> {
  let chunk: string[] = [];
  for (const line of lines) {
    if (chunk.push(line) < LINES_PER_CHUNK) continue;
    yield chunk.join("\n");
    chunk = [];
  }
  if (chunk.length > 0) yield chunk.join("\n");
}

async function runCommand(commandLine: readonly string[]): Promise<number> {
  const args = new Arguments(commandLine, options);
  const [path] = getTracePaths(args, 1);
  const format = args.getString("format") ?? "posthoc";
  const outputPath = args.getString("output");
  if (format !== "posthoc")
    throw new InputError(`Cannot export as ${formatValue(format)}: the only format is posthoc`);
  if (outputPath !== undefined && existsSync(outputPath))
    throw new InputError(`Cannot export to ${outputPath}: it exists already`);
  const player = await loadPlayer(path);
  const chunks = joinIntoChunks(toPosthoc(player));
  if (!player.end) printWarning(`${path} is truncated; exporting up to its last complete event`);
  if (outputPath === undefined) for (const chunk of chunks) await printLine(chunk);
  else
    await writeNewFile(
      outputPath,
      chunks.map((chunk) => `${chunk}\n`),
    );
  return EXIT_SUCCESS;
}

export const command: Command = {
  usage: "FILE",
  options,
  examples: [["run.jsonl", "--format", "posthoc", "--output", "run.trace.json"]],
  run: runCommand,
};
