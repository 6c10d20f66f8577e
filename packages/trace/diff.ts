import type { TraceEvent } from "./format/events.ts";
import { type EventBatches, EventCursor, type PassLayers } from "./replay/event_cursor.ts";
import { isSameEvent } from "./replay/is_same_event.ts";

/** A line at which two traces differ. The event is undefined for a trace with fewer lines. */
export interface Divergence {
  readonly line: number;
  readonly a: TraceEvent | undefined;
  readonly b: TraceEvent | undefined;
}

/** The result of {@linkcode diff}. */
export interface Difference {
  readonly isSame: boolean;
  /** The first differing line. If that is the start event, the next differing line follows. */
  readonly partings: readonly Divergence[];
  readonly events: { readonly a: number; readonly b: number };
  readonly layers: { readonly a: readonly PassLayers[]; readonly b: readonly PassLayers[] };
}

/**
 * Compares two traces event by event, ignoring whitespace, the order of fields, `fingerprint` and
 * `text`. O(events).
 *
 * @param first The events of trace `a`, in batches.
 * @param second The events of trace `b`, in batches.
 * @returns The first divergence, and the event count and layer sizes of each trace.
 * @throws Any error that iterating `first` or `second` throws.
 *
 * @example
 * ```ts
 * import { diff, record } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * const a = record({ start: 2, goal: 6, children: (n: number) => [n + 1, n * 2] });
 * const b = record({ start: 2, goal: 6, children: (n: number) => [n * 2, n + 1] });
 * assert.equal((await diff([[...a]], [[...b]])).partings[0].line, 5);
 * ```
 */
export async function diff(first: EventBatches, second: EventBatches): Promise<Difference> {
  await using left = new EventCursor(first);
  await using right = new EventCursor(second);
  const divergences: Divergence[] = [];
  let hasDiverged = false;
  for (let line = 1; ; line++) {
    while (left.needsRefill) await left.refill();
    while (right.needsRefill) await right.refill();
    const a = left.readEvent();
    const b = right.readEvent();
    if (!a && !b) break;
    if (hasDiverged || (a && b && isSameEvent(a, b))) continue;
    divergences.push({ line, a, b });
    hasDiverged = line > 1;
  }
  return {
    isSame: divergences.length === 0,
    partings: divergences,
    events: { a: left.eventCount, b: right.eventCount },
    layers: { a: left.layers, b: right.layers },
  };
}
