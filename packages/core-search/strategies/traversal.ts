import { createSearchSpace, type SearchSpace } from "../expansion/search_space.ts";
import { Side } from "../expansion/side.ts";
import { isWeighted } from "../model/costs.ts";
import { InputError } from "../model/input_error.ts";
import type { Problem } from "../model/problem.ts";
import type { LayerSummary } from "../model/results.ts";
import { getGoals, getStarts, validateProblem } from "../model/validate_problem.ts";
import type { SearchHooks, SearchOptions } from "../runtime/options.ts";
import { SearchContext, type Work } from "../runtime/search_context.ts";
import { EMPTY_RANGE } from "../storage/queue.ts";
import { runOneWayBfs } from "./one_way_bfs.ts";

/** Validates the problem and the options of a traversal, and returns its context. */
export function createTraversalContext<State>(
  problem: Problem<State>,
  options: SearchOptions<State>,
): SearchContext {
  const context = SearchContext.from(options);
  if (options.strategy === "bidirectional") {
    throw new InputError(
      'Cannot explore: strategy must be "auto" or "one-way", received "bidirectional"',
    );
  }
  validateProblem(problem);
  if (isWeighted(problem)) context.assertNoMaxDepth();
  return context;
}

/** Summarizes a traversal that has ended with `layers` complete. */
export function createLayerSummary(
  { stopCause, stats }: SearchContext,
  layers: number[],
): LayerSummary {
  const states = layers.reduce((sum, size) => sum + size, 0);
  if (stopCause) return { status: "stopped", ...stopCause, layers, states, stats };
  return { status: "complete", layers, states, stats };
}

/** One side, expanded until it is exhausted. A backward one needs listed goals. */
export class Traversal<State> {
  readonly space: SearchSpace<State>;
  readonly side: Side<State>;
  readonly #roots: readonly State[];

  constructor(
    problem: Problem<State>,
    context: SearchContext,
    hooks: SearchHooks<State>,
    isBackward: boolean = false,
  ) {
    this.#roots = isBackward ? getGoals(problem)! : getStarts(problem);
    this.space = createSearchSpace(problem, context);
    this.side = new Side(isBackward ? "backward" : "forward", this.space, context, hooks, true);
    this.side.auditor.checksEdges = this.side.auditor.checksEveryParent = isBackward;
    context.usesHeap = !problem.packed;
  }

  /** `onLayer` is called for each complete layer, before any of it is expanded. */
  *run(onLayer?: () => void): Work<void> {
    const { side } = this;
    side.hooks.observer?.start?.({ strategy: "one-way" });
    if (!side.enqueueRoots(this.#roots, EMPTY_RANGE)) yield;
    yield* runOneWayBfs(side, EMPTY_RANGE, onLayer);
  }
}
