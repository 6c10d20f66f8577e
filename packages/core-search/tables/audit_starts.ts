import { isWeighted } from "../model/costs.ts";
import type { Problem } from "../model/problem.ts";
import { getStarts } from "../model/validate_problem.ts";
import type { Steps } from "../runtime/search.ts";
import type { SearchContext } from "../runtime/search_context.ts";
import { Traversal } from "../strategies/traversal.ts";
import { WeightedTraversal } from "../strategies/weighted_traversal.ts";
import type { DistanceTable } from "./table_types.ts";

/** The states to audit, and the more thorough number for a table that has no path from a start. */
const STATE_COUNT = 32;
const UNREACHED_STATE_COUNT = 4096;

/**
 * Checks `parents` or `reversible` on the states nearest to the starts, if there are any. A search from
 * the goals never sees a move that is missing in its direction, such as the last push in Sokoban.
 */
export function* auditStarts<State>(
  problem: Problem<State>,
  table: DistanceTable<State>,
  parentContext: SearchContext,
): Steps<void> {
  if (table.status !== "complete" || (problem.start ?? problem.starts) === undefined) return;
  const starts = getStarts(problem);
  const isReached = starts
    .slice(0, STATE_COUNT)
    .every((start) => table.distanceTo(start) !== undefined);
  const context = parentContext.fork({
    maxStates: starts.length + (isReached ? STATE_COUNT : UNREACHED_STATE_COUNT),
  });
  const traversal = isWeighted(problem)
    ? new WeightedTraversal(problem, context, undefined)
    : new Traversal(problem, context, {});
  traversal.side.auditor.checksEdges = true;
  traversal.side.auditor.removeCreditLimit();
  yield* context.runWithBudget(traversal.run());
}
