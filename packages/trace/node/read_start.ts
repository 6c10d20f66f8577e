import type { StartEvent } from "../format/events.ts";
import { readTraceFile } from "./read_trace_file.ts";

/**
 * Reads the start event of a trace file, without reading to the end of the file.
 *
 * @param path The trace file, plain or gzip.
 * @returns The first event.
 * @throws {TraceError} If the file does not begin with a valid start event.
 * @throws {InputError} If the file cannot be read.
 *
 * @example
 * ```ts
 * import { readStart, recordToFile } from "@breadthwise/trace/node";
 * import assert from "node:assert/strict";
 * import { mkdtempDisposable } from "node:fs/promises";
 * import { tmpdir } from "node:os";
 *
 * await using directory = await mkdtempDisposable(`${tmpdir()}/trace-`);
 * const path = `${directory.path}/run.jsonl`;
 * await recordToFile(path, { start: 1, goal: 2, children: (n: number) => [n + 1] });
 * assert.equal((await readStart(path)).strategy, "one-way");
 * ```
 */
export async function readStart(path: string): Promise<StartEvent> {
  await using batches = readTraceFile(path);
  return (await batches.next()).value![0] as StartEvent;
}
