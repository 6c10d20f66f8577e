import { InputError } from "@breadthwise/core-search";
import { serveViewer, writePage } from "@breadthwise/viewer/node";
import { once } from "node:events";
import { Arguments } from "../input/arguments.ts";
import { checkReadable } from "../input/check_readable.ts";
import type { Command } from "./command.ts";
import { EXIT_SUCCESS } from "../output/exit_status.ts";
import { describeError, printLine, printWarning } from "../output/print.ts";

const MAX_PORT = 65_535;

const options = {
  out: { value: "FILE", about: "write one self-contained page, instead of serving it" },
  port: { value: "N", about: "listen on this port (default: any free port)" },
  "no-open": { about: "do not open the browser" },
};

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  await open(url).catch((error) =>
    printWarning(`Cannot open the browser: ${describeError(error)}`),
  );
}

async function runCommand(commandLine: readonly string[]): Promise<number> {
  const args = new Arguments(commandLine, options);
  args.rejectConflicts("out", ["port"]);
  const paths = args.positionals;
  if (paths.length > 2) {
    throw new InputError(`Cannot view ${paths.length} traces: expected at most 2`);
  }
  const port = args.getNumber("port") ?? 0;
  if (port > MAX_PORT) {
    throw new InputError(`Cannot read --port: expected at most ${MAX_PORT}, not ${port}`);
  }
  for (const path of paths) await checkReadable(path);

  const outputPath = args.getString("out");
  if (outputPath !== undefined) {
    await writePage(outputPath, paths);
    await printLine(`Wrote ${outputPath}`);
    return EXIT_SUCCESS;
  }
  const { server, url } = await serveViewer(paths, port);
  const interrupted = once(process, "SIGINT");
  await printLine(`Viewing at ${url} (Ctrl-C to stop)`);
  if (!args.has("no-open")) await openBrowser(url);
  await interrupted;
  server.close().closeAllConnections();
  return EXIT_SUCCESS;
}

export const command: Command = {
  usage: "[TRACE [OTHER]]",
  options,
  examples: [
    [],
    ["run.jsonl"],
    ["one-way.jsonl", "both.jsonl"],
    ["run.jsonl", "--out", "run.html"],
  ],
  run: runCommand,
};
