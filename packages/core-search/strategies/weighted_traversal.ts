import { createSearchSpace } from "../expansion/search_space.ts";
import { type SideListener, WeightedSide } from "../expansion/weighted_side.ts";
import { Float64List } from "../model/float64_list.ts";
import { Int32List } from "../model/int32_list.ts";
import type { Observer } from "../model/observer.ts";
import type { Problem } from "../model/problem.ts";
import type { LayerSummary } from "../model/results.ts";
import { getGoals, getStarts } from "../model/validate_problem.ts";
import type { SearchContext, Work } from "../runtime/search_context.ts";
import { runDijkstra } from "./dijkstra.ts";
import { createLayerSummary } from "./traversal.ts";

/** A layer costs its size and its distance, here and in the result. */
const LAYER_BYTES = 28;

/** One side of a search with costs, expanded until it is exhausted. */
export class WeightedTraversal<State> implements SideListener {
  /** Receives each expansion, and the end of each layer. */
  listener: SideListener | undefined;
  readonly side: WeightedSide<State>;
  readonly #context: SearchContext;
  readonly #observer: Observer<State> | undefined;
  readonly #roots: readonly State[];
  readonly #layerSizes = new Int32List();
  readonly #layerDistances = new Float64List();

  constructor(
    problem: Problem<State>,
    context: SearchContext,
    observer: Observer<State> | undefined,
    isBackward: boolean = false,
  ) {
    this.#context = context;
    this.#observer = observer;
    this.#roots = isBackward ? getGoals(problem)! : getStarts(problem);
    const space = createSearchSpace(problem, context, true);
    this.side = new WeightedSide(isBackward ? "backward" : "forward", space, context, { observer });
    this.side.listener = this;
    this.side.auditor.checksEdges = this.side.auditor.checksEveryParent = isBackward;
    context.usesHeap = !problem.packed;
  }

  get byteLength(): number {
    return LAYER_BYTES * this.#layerSizes.length + (this.listener?.byteLength ?? 0);
  }

  onExpand(id: number, ids: Int32Array, from: number, to: number): void {
    this.listener?.onExpand(id, ids, from, to);
  }

  onLayer(distance: number, size: number): void {
    this.#layerSizes.push(size);
    this.#layerDistances.push(distance);
    this.listener?.onLayer?.(distance, size);
  }

  /** Pauses once after the roots are enqueued. */
  *run(): Work<void> {
    this.#observer?.start?.({ strategy: "one-way", weighted: true });
    this.side.enqueueRoots(this.#roots);
    yield;
    yield* runDijkstra(this.side);
  }

  /** Summarizes the complete layers, once the traversal has ended. */
  createSummary(): LayerSummary {
    const { stats, ...summary } = createLayerSummary(
      this.#context,
      Array.from(this.#layerSizes.toView()),
    );
    return { ...summary, layerDistances: Array.from(this.#layerDistances.toView()), stats };
  }
}
