import type { Observer, SideName } from "../model/observer.ts";
import type { Limits } from "./limits.ts";
import type { SearchContext } from "./search_context.ts";

/** `"auto"` prunes by `lowerBound` if there is one, and otherwise searches from both ends if it can. */
export type Strategy = "auto" | "one-way" | "bidirectional";

/** The callbacks of one search. */
export interface SearchHooks<State> {
  observer?: Observer<State>;
  /**
   * For resuming from a log. Called after `observer.dequeue`. If it returns states, they are
   * enqueued and `children` is not called. A bounded pass, and a search with costs, never call this.
   */
  getKnownChildren?(side: SideName, id: number): readonly State[] | undefined;
}

/** The options of every search. */
export interface SearchOptions<State> extends Limits, SearchHooks<State> {
  strategy?: Strategy;
  /** Makes this a sub-search, which shares the context's limits, clock and statistics. */
  context?: SearchContext;
}

/** The options of a search for one path. */
export interface PathOptions<State> extends SearchOptions<State> {
  /**
   * Scores a state. A result without a path then has `closest`: the reached state with the lowest
   * score, and then the lowest distance. The search is one-way.
   */
  closestBy?(state: State): number;
}

/** Whether the hooks need a call for each state, which rules out batches and bitmaps. */
export function hasStateHooks<State>({ observer, getKnownChildren }: SearchHooks<State>): boolean {
  return (observer?.enqueue ?? observer?.dequeue ?? getKnownChildren) !== undefined;
}
