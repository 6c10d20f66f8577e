import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const BIN_PATH = join(import.meta.dirname, "../bin.ts");

/** Runs the command in a child process. */
export function runCli(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN_PATH, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

/** Runs the command with `--json` and parses its stdout. */
export function runCliJson(args, options) {
  return JSON.parse(runCli([...args, "--json"], options).stdout);
}

/** Creates a directory with `files`, which is removed when the current test finishes. */
export function createTempDirectory(files = {}) {
  const directory = mkdtempSync(join(tmpdir(), "breadthwise-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(directory, name), content);
  return directory;
}
