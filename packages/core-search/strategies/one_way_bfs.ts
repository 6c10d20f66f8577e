// Breadth-first search, a layer at a time.
import type { Side } from "../expansion/side.ts";
import type { Work } from "../runtime/search_context.ts";
import type { Range } from "../storage/queue.ts";

/**
 * Expands `side` until it reaches a goal or is exhausted. `onLayer` is called for each complete
 * layer, before any of it is expanded.
 */
export function* runOneWayBfs<State>(
  side: Side<State>,
  goals: Range,
  onLayer?: () => void,
): Work<void> {
  while (!side.meeting && !side.isExhausted) {
    onLayer?.();
    while (!side.expandLayer(goals)) yield;
  }
}
