import type { TraceEvent } from "../format/events.ts";
import { readTrace } from "../read_trace.ts";
import { readBytes } from "./io/read_bytes.ts";

/**
 * Streams the events of a trace file.
 *
 * @param path The trace file, plain or gzip.
 * @returns The events, in batches.
 * @throws {TraceError} During iteration, if a line or the gzip data is malformed.
 * @throws {InputError} During iteration, if the file cannot be read.
 *
 * @example
 * ```ts
 * import { readTraceFile, recordToFile } from "@breadthwise/trace/node";
 * import assert from "node:assert/strict";
 * import { mkdtempDisposable } from "node:fs/promises";
 * import { tmpdir } from "node:os";
 *
 * await using directory = await mkdtempDisposable(`${tmpdir()}/trace-`);
 * const path = `${directory.path}/run.jsonl`;
 * await recordToFile(path, { start: 1, goal: 2, children: (n: number) => [n + 1] });
 * assert.equal((await Array.fromAsync(readTraceFile(path))).flat().length, 7);
 * ```
 */
export function readTraceFile(path: string): AsyncGenerator<TraceEvent[], void> {
  return readTrace(readBytes(path), { name: path });
}
