import type { SearchSpace } from "../expansion/search_space.ts";
import { testGoal } from "../model/call_rules.ts";
import type { SearchContext, Work } from "../runtime/search_context.ts";
import { EMPTY_RANGE, type Range } from "../storage/queue.ts";
import type { BreadthFirstPass } from "../strategies/breadth_first_pass.ts";
import type { PathDistances } from "./path_distances.ts";

/** The layers of a solved pass without costs, by distance from the starts. Each shortest path has a state in each. */
export class ShortestPathLayers<State> implements PathDistances<State> {
  readonly space: SearchSpace<State>;
  /** At least 1. */
  readonly distance: number;
  /** Whether only the states of the last layer that pass `isGoal` are goals. */
  readonly testsGoal: boolean;
  readonly #pass: BreadthFirstPass<State>;

  constructor(pass: BreadthFirstPass<State>) {
    this.#pass = pass;
    this.space = pass.space;
    this.distance = pass.route!.distance;
    this.testsGoal = !pass.backward;
  }

  get byteLength(): number {
    return this.space.store.byteLength;
  }

  /** Finishes the last layer, since any of its states may pass `isGoal`, and prepares for lookups. */
  *complete(context: SearchContext): Work<void> {
    const { forward } = this.#pass;
    const { store, expander } = this.space;
    if (this.testsGoal) {
      forward.resumePastGoal();
      while (context.reason || !forward.expandLayer(EMPTY_RANGE)) yield;
    }
    expander.pruner = undefined;
    if (!context.checkMemory(store.byteLength + store.markedMap.pendingIndexBytes)) yield;
  }

  getRange(depth: number): Range {
    const { forward, backward } = this.#pass;
    return depth <= forward.depth
      ? forward.layers!.getRange(depth)
      : backward!.layers!.getRange(this.distance - depth);
  }

  hasDistance(id: number, distance: number): boolean {
    const { from, to } = this.getRange(distance);
    return id >= from && id < to;
  }

  isGoal(id: number, state: State, distance: number): boolean {
    if (distance < this.distance) return false;
    const { problem, expander } = this.space;
    return !this.testsGoal || (problem.packed ? expander.isGoal(id) : testGoal(problem, state));
  }

  canContinue(distance: number): boolean {
    return distance < this.distance;
  }
}
