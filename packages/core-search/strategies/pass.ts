import type { ClosestTracker } from "../expansion/closest_tracker.ts";
import type { SearchSpace } from "../expansion/search_space.ts";
import type { Problem } from "../model/problem.ts";
import type { SearchHooks } from "../runtime/options.ts";
import type { SearchContext } from "../runtime/search_context.ts";

/** What each pass of a search for a path starts from. */
export interface PassInput<State> {
  readonly problem: Problem<State>;
  readonly context: SearchContext;
  readonly hooks: SearchHooks<State>;
  readonly starts: readonly State[];
  /** Undefined if the goal is a predicate. */
  readonly goals: readonly State[] | undefined;
  /** Whether the pass must keep what is needed to find every shortest path. */
  readonly findsAllPaths: boolean;
  readonly closest: ClosestTracker<State> | undefined;
}

/** A path through a pass's states: from a start to `forwardId`, then from `backwardId` to a goal. */
export interface Route<State> {
  readonly space: SearchSpace<State>;
  readonly distance: number;
  readonly moveCount: number;
  /** The ids of the meeting state on each side. `backwardId` is `NONE` if the path ends there. */
  readonly forwardId: number;
  readonly backwardId: number;
  /** Returns `NONE` for a root. */
  getParent(id: number, isBackward: boolean): number;
}

/** One pass of a search for a path. */
export interface PathPass<State> {
  /** The shortest path, once the pass has ended; undefined if it found none. */
  readonly route: Route<State> | undefined;
  /** The minimum distance that the pass leaves possible so far. */
  readonly minDistance: number;
  /** Whether a bidirectional pass ended without a path although its forward side had states left. */
  readonly isBackwardExhausted: boolean;
  /** Returns the path from a start to a state of the forward side. */
  getRouteTo(id: number, distance: number): Route<State>;
}
