import type { TraceEvent } from "./format/events.ts";
import { LineSplitter } from "./format/line_splitter.ts";
import { EventParser } from "./replay/event_parser.ts";
import { parseLines } from "./replay/parse_lines.ts";

/**
 * The synchronous form of {@linkcode readTrace}, for a string.
 *
 * @param text The JSON Lines text of a trace.
 * @returns The events. A truncated last line is omitted.
 * @throws {TraceError} If any other line is malformed.
 *
 * @example
 * ```ts
 * import { parseTrace } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * const [start] = parseTrace('{"type":"start","format":1,"strategy":"one-way"}\n');
 * assert.equal(start.type, "start");
 * ```
 */
export function parseTrace(text: string): TraceEvent[] {
  const splitter = new LineSplitter();
  const parser = new EventParser();
  const events = [...parseLines(parser, splitter.push(new TextEncoder().encode(text)))].flat();
  const lastEvent = parser.finish(splitter.finish());
  if (lastEvent) events.push(lastEvent);
  return events;
}
