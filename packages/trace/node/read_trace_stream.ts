import type { TraceEvent } from "../format/events.ts";
import { readTrace } from "../read_trace.ts";
import { decompressBytes } from "./io/read_bytes.ts";

/**
 * Streams the events of a plain or gzip trace from a byte stream, such as stdin.
 *
 * @param chunks The bytes.
 * @param options `name` identifies the trace in error messages.
 * @returns The events, in batches.
 * @throws {TraceError} During iteration, if a line or the gzip data is malformed.
 *
 * @example
 * ```ts
 * import { readTraceStream } from "@breadthwise/trace/node";
 * import assert from "node:assert/strict";
 * import { gzipSync } from "node:zlib";
 *
 * const file = new Blob([gzipSync('{"type":"start","format":1,"strategy":"one-way"}\n')]);
 * assert.equal((await Array.fromAsync(readTraceStream(file.stream()))).flat().length, 1);
 * ```
 */
export function readTraceStream(
  chunks: AsyncIterable<Uint8Array>,
  { name = "the trace" }: { name?: string } = {},
): AsyncGenerator<TraceEvent[], void> {
  return readTrace(decompressBytes(chunks, name), { name });
}
