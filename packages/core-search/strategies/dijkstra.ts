// Dijkstra's algorithm. With a side that orders its queue by `lowerBound` too, this is A*.
import type { WeightedSide } from "../expansion/weighted_side.ts";
import type { Work } from "../runtime/search_context.ts";

/** Expands `side`, cheapest layer first, until no path can beat its best meeting, or it is exhausted. */
export function* runDijkstra<State>(side: WeightedSide<State>): Work<void> {
  while (!side.meeting.isFinal(side.minUnseenDistance)) {
    while (!side.expandLayer()) yield;
  }
}
