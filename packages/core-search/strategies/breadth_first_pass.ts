import type { Pruner } from "../expansion/pruner.ts";
import { createSearchSpace, type SearchSpace } from "../expansion/search_space.ts";
import { Side } from "../expansion/side.ts";
import type { Pass } from "../model/observer.ts";
import type { Work } from "../runtime/search_context.ts";
import { NONE } from "../storage/marked_map.ts";
import { EMPTY_RANGE } from "../storage/queue.ts";
import { runBidirectionalBfs } from "./bidirectional_bfs.ts";
import { runOneWayBfs } from "./one_way_bfs.ts";
import type { PassInput, PathPass, Route } from "./pass.ts";

/** Sets up the sides of one pass over moves of cost 1, and runs it. */
export class BreadthFirstPass<State> implements PathPass<State> {
  route: Route<State> | undefined;
  isBackwardExhausted = false;
  readonly space: SearchSpace<State>;
  readonly forward: Side<State>;
  /** In a one-way pass this is only the listed goals, if there are any. */
  readonly backward: Side<State> | undefined;
  readonly #input: PassInput<State>;
  readonly #pass: Pass;
  #hasTestedRoots = false;

  constructor(input: PassInput<State>, pass: Pass) {
    const { problem, context, hooks, goals, findsAllPaths } = input;
    this.#input = input;
    this.#pass = pass;
    const space = (this.space = createSearchSpace(problem, context));
    this.forward = new Side("forward", space, context, hooks, findsAllPaths);
    this.forward.testsGoal = !goals;
    this.forward.closest = input.closest;
    // A one-way pass meets its goals as an opposite side, which is neither counted nor observed.
    this.backward =
      pass.strategy === "bidirectional"
        ? new Side("backward", space, context, hooks, findsAllPaths)
        : goals && new Side("backward", space, context.fork(), {}, findsAllPaths);
  }

  get minDistance(): number {
    return this.route?.distance ?? (this.#hasTestedRoots ? this.#input.context.depth + 1 : 0);
  }

  getRouteTo(id: number, distance: number): Route<State> {
    return this.#createRoute(id, NONE, distance);
  }

  *run(pruner?: Pruner): Work<void> {
    const { context, hooks, starts, goals, closest } = this.#input;
    const { forward, backward } = this;
    const pass = this.#pass;
    const isBidirectional = pass.strategy === "bidirectional";
    context.depth = 0;
    hooks.observer?.start?.(pass);

    if (!isBidirectional) backward?.enqueueRoots(goals!, EMPTY_RANGE);
    if (!forward.enqueueRoots(starts, backward ?? EMPTY_RANGE)) yield;
    if (isBidirectional && !backward!.enqueueRoots(goals!, forward)) yield;
    if (!forward.meeting && !backward?.meeting) {
      if (backward?.isExhausted && !closest) return;
      this.#hasTestedRoots = true;
      this.space.expander.pruner = pruner;
      const updatePruner =
        pass.strategy === "bounded"
          ? () => (pruner!.remainingDepth = pass.limit - (forward.depth + 1))
          : undefined;
      if (isBidirectional) yield* runBidirectionalBfs(forward, backward!);
      else yield* runOneWayBfs(forward, backward ?? EMPTY_RANGE, updatePruner);
    }

    const meeting = forward.meeting ?? backward?.meeting;
    if (!meeting) {
      this.isBackwardExhausted = isBidirectional && !forward.isExhausted;
      return;
    }
    const { id, oppositeId } = meeting;
    const [forwardId, backwardId] = forward.meeting ? [id, oppositeId] : [oppositeId, id];
    const distance = forward.depth + (backwardId === NONE ? 0 : backward!.depth) + 1;
    const publicBackwardId = isBidirectional ? backward!.getPublicId(backwardId) : null;
    hooks.observer?.meet?.(forward.getPublicId(forwardId), publicBackwardId, distance);
    this.route = this.#createRoute(forwardId, backwardId, distance);
  }

  #createRoute(forwardId: number, backwardId: number, distance: number): Route<State> {
    const { space } = this;
    const { parents } = space.store.queue;
    return {
      space,
      distance,
      moveCount: distance,
      forwardId,
      backwardId,
      getParent: (id) => parents.get(id),
    };
  }
}
