// Traversals that expand a state only when the states after it are asked for.
import type { Problem } from "../model/problem.ts";
import type { Visit } from "../model/results.ts";
import type { SearchHooks } from "../runtime/options.ts";
import type { SearchContext } from "../runtime/search_context.ts";
import { NONE } from "../storage/marked_map.ts";
import { Traversal } from "./traversal.ts";
import { WeightedTraversal } from "./weighted_traversal.ts";

/** Lists the states of a problem without costs as they are enqueued, a few at a time. */
export function* visitByDepth<State>(
  problem: Problem<State>,
  context: SearchContext,
  hooks: SearchHooks<State>,
): Generator<Visit<State>[], void, void> {
  const traversal = new Traversal(problem, context, hooks);
  const { space, side } = traversal;
  const markedBefore = context.marked;
  let id = 0;
  let visits: Visit<State>[] = [];
  /** Collects the new states before they are expanded, which frees their objects. */
  const collectVisits = (depth: number) => {
    while (id < context.marked - markedBefore)
      visits.push({ state: space.expander.getState(id++), depth });
  };
  const steps = context.runWithBudget(
    traversal.run(() => {
      collectVisits(side.depth);
      context.budget = 0;
    }),
  );
  for (let isDone = steps.next().done; !isDone; visits = []) {
    isDone = steps.next(1).done;
    collectVisits(side.depth + 1);
    yield visits;
  }
}

/** Lists the states of a problem with costs, each when it is the next to be expanded: only then is its distance final. */
export function* visitByDistance<State>(
  problem: Problem<State>,
  context: SearchContext,
  { observer }: SearchHooks<State>,
): Generator<Visit<State>[], void, void> {
  const traversal = new WeightedTraversal(problem, context, observer);
  const { side } = traversal;
  const { labels, space } = side;
  const steps = context.runWithBudget(traversal.run());
  let lastId = NONE;
  steps.next();
  while (!steps.next(1).done) {
    const id = side.peek();
    // A step that rehashes expands nothing.
    if (id === NONE || id === lastId) continue;
    lastId = id;
    yield [
      {
        state: space.expander.getState(id),
        depth: labels.getDepth(id),
        distance: labels.getDistance(id),
      },
    ];
  }
}
