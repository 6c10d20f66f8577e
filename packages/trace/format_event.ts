import type { TraceEvent } from "./format/events.ts";
import { serializeEvent } from "./recording/serialize_event.ts";

/**
 * Serializes an event as one line of a trace.
 *
 * @param event The event to serialize.
 * @returns The JSON text, without a newline.
 * @throws {InputError} If a value cannot be encoded, or the line exceeds 64 MiB. An end event is
 * shortened to fit instead.
 *
 * @example
 * ```ts
 * import { formatEvent } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * const line = formatEvent({ type: "dequeue", side: "forward", id: 0 });
 * assert.equal(line, '{"type":"dequeue","side":"forward","id":0}');
 * ```
 */
export function formatEvent(event: TraceEvent): string {
  return serializeEvent(event);
}
