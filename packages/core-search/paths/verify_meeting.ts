import { isWeighted } from "../model/costs.ts";
import type { Steps } from "../runtime/search.ts";
import type { SearchContext } from "../runtime/search_context.ts";
import { NONE } from "../storage/marked_map.ts";
import type { Route } from "../strategies/pass.ts";
import { buildPath } from "./build_path.ts";
import { followPath } from "./follow_path.ts";

/**
 * The backward side relies on `parents` or `reversible`, so this checks its moves against the forward
 * rules. Returns false at a limit.
 */
export function* verifyMeeting<State>(route: Route<State>, context: SearchContext): Steps<boolean> {
  const { space, forwardId, backwardId } = route;
  if (backwardId === NONE) return true;
  // With costs, the meeting state's object may have been freed.
  if (isWeighted(space.problem)) return (yield* buildPath(route, context)) !== undefined;
  const ids = space.store.queue.parents.getAncestors(backwardId);
  if (ids.length > 1) followPath(space, ids, space.expander.getState(forwardId));
  return true;
}
