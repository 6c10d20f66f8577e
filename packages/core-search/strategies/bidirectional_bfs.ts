// Bidirectional breadth-first search, with Pohl's cardinality rule.
import type { Side } from "../expansion/side.ts";
import type { Work } from "../runtime/search_context.ts";

/** Expands the smaller frontier, a whole layer at a time, until the sides meet or one is exhausted. */
export function* runBidirectionalBfs<State>(
  forward: Side<State>,
  backward: Side<State>,
): Work<void> {
  backward.auditor.checksEdges = true;
  while (!forward.isExhausted && !backward.isExhausted) {
    const side = selectSide(forward, backward);
    const opposite = side === forward ? backward : forward;
    // If the starts are expanded first, no move back to them is needed: a ladder may start at an unlisted word.
    forward.auditor.checksEdges = forward.depth + backward.depth > 0;
    while (!side.expandLayer(opposite)) yield;
    if (side.meeting) return;
  }
}

/** The side with the smaller frontier; on a tie, the one with fewer layers, then forward. */
function selectSide<State>(forward: Side<State>, backward: Side<State>): Side<State> {
  return (backward.size - forward.size || backward.depth - forward.depth) < 0 ? backward : forward;
}
