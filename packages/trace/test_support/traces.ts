import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { formatEvent } from "../mod.ts";

export const doublingProblem = { start: 1, goal: 100, children: (n) => [n + 1, n * 2] };

export function formatTrace(events) {
  return Array.from(events, (event) => `${formatEvent(event)}\n`).join("");
}

/** Returns the path of `name` in a temporary directory that is removed when the test finishes. */
export function createTempPath(name = "run.jsonl") {
  const directory = mkdtempSync(join(tmpdir(), "trace-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return join(directory, name);
}
