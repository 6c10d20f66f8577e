import type { TraceEvent } from "../format/events.ts";
import type { EventParser } from "./event_parser.ts";

/**
 * Parses `batches` of lines. The events before an invalid line are yielded before its error is
 * thrown.
 */
export function* parseLines(
  parser: EventParser,
  batches: Iterable<string[]>,
): Generator<TraceEvent[]> {
  for (const lines of batches) {
    const events: TraceEvent[] = [];
    try {
      for (const line of lines) {
        const event = parser.parse(line);
        if (event) events.push(event);
      }
    } catch (error) {
      if (events.length > 0) yield events;
      throw error;
    }
    if (events.length > 0) yield events;
  }
}
