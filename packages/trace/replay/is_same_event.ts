import type { TraceEvent } from "../format/events.ts";
import { isSameValue } from "../values/is_same_value.ts";

/**
 * Compares two events by content, ignoring the order of fields. It also ignores `fingerprint` and
 * `text`, which describe the problem and not the search.
 */
export function isSameEvent(a: TraceEvent, b: TraceEvent): boolean {
  if (a.type === "dequeue" && b.type === "dequeue") return a.side === b.side && a.id === b.id;
  if (a.type === "start" && b.type === "start")
    return isSameValue({ ...a, fingerprint: undefined }, { ...b, fingerprint: undefined });
  if (a.type !== "enqueue" || b.type !== "enqueue") return isSameValue(a, b);
  if (a.side !== b.side || a.id !== b.id || a.parent !== b.parent || a.depth !== b.depth)
    return false;
  return a.replaces === b.replaces && isSameValue(a.state, b.state);
}
