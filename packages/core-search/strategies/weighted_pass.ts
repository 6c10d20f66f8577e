import { BestMeeting } from "../expansion/best_meeting.ts";
import { createSearchSpace, forkSearchSpace } from "../expansion/search_space.ts";
import { WeightedSide } from "../expansion/weighted_side.ts";
import type { Work } from "../runtime/search_context.ts";
import type { Labels } from "../storage/labels.ts";
import { NONE } from "../storage/marked_map.ts";
import { runBidirectionalDijkstra } from "./bidirectional_dijkstra.ts";
import { runDijkstra } from "./dijkstra.ts";
import type { PassInput, PathPass, Route } from "./pass.ts";

type WeightedStrategy = "one-way" | "bidirectional" | "a-star";

/** Counts by parents, since A* may have changed an ancestor's depth. */
function countMoves(labels: Labels, id: number): number {
  let moveCount = 0;
  while ((id = labels.getParent(id)) !== NONE) moveCount++;
  return moveCount;
}

/** Sets up the sides of the one pass over moves with costs, and runs it. */
export class WeightedPass<State> implements PathPass<State> {
  route: Route<State> | undefined;
  isBackwardExhausted = false;
  readonly forward: WeightedSide<State>;
  /** In a one-way pass this is only the listed goals, if there are any. */
  readonly backward: WeightedSide<State> | undefined;
  readonly #input: PassInput<State>;
  readonly #strategy: WeightedStrategy;
  #hasRoots = false;

  constructor(input: PassInput<State>, strategy: WeightedStrategy) {
    const { problem, context, hooks, goals, closest } = input;
    const { observer } = hooks;
    this.#input = input;
    this.#strategy = strategy;
    const space = createSearchSpace(problem, context);
    const meeting = new BestMeeting(input.findsAllPaths);
    const forward = (this.forward = new WeightedSide("forward", space, context, {
      observer,
      meeting,
      testsGoal: !goals,
      usesLowerBound: strategy === "a-star",
    }));
    forward.listener = closest && {
      byteLength: 0,
      onExpand: (id) =>
        closest.visit(id, space.expander.getState(id), forward.labels.getDistance(id)),
    };
    // With no goal to reach, `closestBy` still needs a search.
    if (!goals || (closest && goals.length === 0)) return;
    const backwardSpace = forkSearchSpace(space, context);
    // A one-way pass meets its goals as an opposite side, which is neither counted nor observed.
    this.backward = forward.opposite =
      strategy === "bidirectional"
        ? new WeightedSide("backward", backwardSpace, context, { observer, meeting })
        : new WeightedSide("backward", backwardSpace, context.fork(), { meeting });
    this.backward.opposite = forward;
  }

  get minDistance(): number {
    const { forward } = this;
    return this.#hasRoots ? Math.min(forward.meeting.distance, forward.minUnseenDistance) : 0;
  }

  getRouteTo(id: number, distance: number): Route<State> {
    return this.#createRoute(id, NONE, distance);
  }

  *run(): Work<void> {
    const { context, hooks, starts, goals } = this.#input;
    const { forward, backward } = this;
    const isBidirectional = this.#strategy === "bidirectional";
    hooks.observer?.start?.({ strategy: this.#strategy, weighted: true });

    if (!isBidirectional) backward?.enqueueRoots(goals!);
    if (!forward.enqueueRoots(starts)) yield;
    if (isBidirectional && !backward!.enqueueRoots(goals!)) yield;
    this.#hasRoots = true;
    yield* isBidirectional ? runBidirectionalDijkstra(forward, backward!) : runDijkstra(forward);

    const { id, distance } = forward.meeting;
    if (id === NONE) {
      this.isBackwardExhausted = isBidirectional && forward.openCount > 0 && goals!.length > 0;
      return;
    }
    if (!context.checkDistance(distance)) yield;
    hooks.observer?.meet?.(
      forward.reporter!.getPublicId(id),
      backward?.reporter?.getPublicId(id) ?? null,
      distance,
    );
    this.route = this.#createRoute(id, isBidirectional ? id : NONE, distance);
  }

  #createRoute(forwardId: number, backwardId: number, distance: number): Route<State> {
    const { forward, backward } = this;
    const backwardMoveCount = backwardId === NONE ? 0 : countMoves(backward!.labels, backwardId);
    return {
      space: forward.space,
      distance,
      moveCount: countMoves(forward.labels, forwardId) + backwardMoveCount,
      forwardId,
      backwardId,
      getParent: (id, isBackward) => (isBackward ? backward! : forward).labels.getParent(id),
    };
  }
}
