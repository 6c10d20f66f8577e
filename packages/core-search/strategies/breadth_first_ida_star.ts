// Breadth-first iterative-deepening A*: the "bounded" strategy.
import { Pruner } from "../expansion/pruner.ts";
import type { SearchContext, Work } from "../runtime/search_context.ts";

/** What the iteration needs from a search. */
export interface BoundedSearch<Result> {
  readonly context: SearchContext;
  /** The minimum distance that the bound and the earlier passes leave possible. */
  minDistance: number;
  /** Runs a one-way pass that skips each child whose depth plus lower bound exceeds `limit`. */
  runBoundedPass(limit: number, pruner: Pruner): Work<Result | undefined>;
}

/**
 * Repeats a bounded pass with a higher limit until one finds the goal or skips nothing. Any limit
 * that is high enough gives a shortest path, so the increment is chosen to about double the work.
 */
export function* runBreadthFirstIdaStar<Result>(
  search: BoundedSearch<Result>,
  startBound: number,
): Work<Result | undefined> {
  const { context } = search;
  let limit = startBound < Infinity ? Math.ceil(startBound) : 0;
  let increment = 0;
  let previousMarkedCount = 0;
  search.minDistance = limit;
  for (;;) {
    const pruner = new Pruner();
    const markedBefore = context.marked;
    limit = Math.min(limit, context.maxDepth);
    const result = yield* search.runBoundedPass(limit, pruner);
    if (result || pruner.minExcess === Infinity) return result;

    const minIncrement = Math.ceil(pruner.minExcess);
    search.minDistance = limit + minIncrement;
    if (search.minDistance > context.maxDepth) yield void context.stop(context.depthLimitReason);
    const markedCount = context.marked - markedBefore;
    if (markedCount < 2 * previousMarkedCount) increment *= 2;
    else if (markedCount > 3 * previousMarkedCount) increment = Math.floor(increment / 2);
    increment = Math.max(increment, minIncrement);
    limit += increment;
    previousMarkedCount = markedCount;
  }
}
