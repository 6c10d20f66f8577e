import { InputError } from "@breadthwise/core-search";
import type { EndEvent, EnqueueEvent, LayerCompleteEvent, TraceEvent } from "../format/events.ts";
import { MAX_LINE_BYTES } from "../format/limits.ts";
import { stringifyValue } from "../values/value_json.ts";

/** A UTF-16 code unit encodes to at most three bytes. */
function fitsInLine(line: string): boolean {
  if (line.length > MAX_LINE_BYTES) return false;
  return (
    3 * line.length <= MAX_LINE_BYTES || new TextEncoder().encode(line).length <= MAX_LINE_BYTES
  );
}

function stringifyFields(event: TraceEvent): string {
  return stringifyValue(
    Object.fromEntries(Object.entries(event).filter(([, value]) => value !== undefined)),
  );
}

/** Returns the JSON length of `value`, or Infinity if that exceeds the maximum string length. */
function measureJson(value: unknown): number {
  try {
    return stringifyValue(value).length;
  } catch (error) {
    if (error instanceof RangeError) return Infinity;
    throw error;
  }
}

/** Removes the longest fields of the result until the line fits, and lists them in `omitted`. */
function serializeEnd(event: EndEvent): string {
  const fields = Object.entries(event.result ?? {})
    .map(([name, value]) => ({ name, length: measureJson(value) }))
    .sort((a, b) => a.length - b.length);
  const shortenedEvent = { ...event, result: event.result && { ...event.result } };
  for (;;) {
    if (fields.reduce((sum, { length }) => sum + length, 0) <= MAX_LINE_BYTES) {
      const line = stringifyFields(shortenedEvent);
      if (fields.length === 0 || fitsInLine(line)) return line;
    }
    const { name } = fields.pop()!;
    delete shortenedEvent.result![name];
    shortenedEvent.omitted = [...(shortenedEvent.omitted ?? []), name];
  }
}

/** Returns `line` if it fits in `MAX_LINE_BYTES`. */
function checkLineLength(line: string, type: string): string {
  if (fitsInLine(line)) return line;
  throw new InputError(
    `Cannot record the ${type} event: the maximum line length is ${MAX_LINE_BYTES / 2 ** 20} MiB`,
  );
}

function formatDistanceField({ depth, distance }: EnqueueEvent | LayerCompleteEvent): string {
  return distance === undefined ? `"depth":${depth}` : `"distance":${distance}`;
}

/** Returns the JSON line of `event`, without a newline. */
export function serializeEvent(event: TraceEvent): string {
  if (event.type === "dequeue") return `{"type":"dequeue","side":"${event.side}","id":${event.id}}`;
  if (event.type === "enqueue") {
    const { side, id, parent, replaces, state, text } = event;
    const replacesField = replaces === undefined ? "" : `,"replaces":${replaces}`;
    const textField = text === undefined ? "" : `,"text":${JSON.stringify(text)}`;
    return checkLineLength(
      `{"type":"enqueue","side":"${side}","id":${id},"parent":${parent},${formatDistanceField(event)}${replacesField},"state":${stringifyValue(state)}${textField}}`,
      "enqueue",
    );
  }
  if (event.type === "layer-complete")
    return `{"type":"layer-complete","side":"${event.side}",${formatDistanceField(event)},"size":${event.size}}`;
  if (event.type === "end") return serializeEnd(event);
  return checkLineLength(stringifyFields(event), event.type);
}
