// Bidirectional Dijkstra, with Pohl's cardinality rule.
import type { WeightedSide } from "../expansion/weighted_side.ts";
import type { Work } from "../runtime/search_context.ts";

/**
 * Expands the side with fewer queued states, a layer at a time. The first meeting need not be the best:
 * the search ends when the two queues' minimum distances add up to the best meeting's.
 */
export function* runBidirectionalDijkstra<State>(
  forward: WeightedSide<State>,
  backward: WeightedSide<State>,
): Work<void> {
  backward.auditor.checksEdges = true;
  let wasForward = false;
  while (!forward.meeting.isFinal(forward.minUnseenDistance)) {
    const isForward: boolean =
      forward.openCount === backward.openCount
        ? !wasForward
        : forward.openCount < backward.openCount;
    // If the starts are expanded first, no move back to them is needed.
    forward.auditor.checksEdges = forward.minUnseenDistance > 0;
    while (!(isForward ? forward : backward).expandLayer()) yield;
    wasForward = isForward;
  }
}
