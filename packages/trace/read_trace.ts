import type { TraceEvent } from "./format/events.ts";
import { LineSplitter } from "./format/line_splitter.ts";
import { EventParser } from "./replay/event_parser.ts";
import { parseLines } from "./replay/parse_lines.ts";

/**
 * Parses a trace from a byte stream. A truncated last line is omitted, so a truncated trace has no
 * `end` event.
 *
 * @param chunks The uncompressed bytes.
 * @param options `name` identifies the trace in error messages.
 * @returns The events, in batches.
 * @throws {TraceError} During iteration, if any other line is malformed.
 *
 * @example
 * ```ts
 * import { readTrace } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * const file = new Blob(['{"type":"start","format":1,"strategy":"one-way"}\n{"type":"enq']);
 * const events = (await Array.fromAsync(readTrace(file.stream()))).flat();
 * assert.deepEqual(events, [{ type: "start", format: 1, strategy: "one-way" }]);
 * ```
 */
export async function* readTrace(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  { name }: { name?: string } = {},
): AsyncGenerator<TraceEvent[], void> {
  const splitter = new LineSplitter(name);
  const parser = new EventParser(name);
  for await (const chunk of chunks) yield* parseLines(parser, splitter.push(chunk));
  const lastEvent = parser.finish(splitter.finish());
  if (lastEvent) yield [lastEvent];
}
