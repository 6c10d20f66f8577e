import type { KeyedEdge, KeyedState } from "./keyed_state.ts";

/** The rules that differ between a plain and a packed problem. */
export interface StateSpace {
  /** Computes the key of one of the problem's own states. */
  toKeyedState(state: unknown): KeyedState;
  /**
   * Converts a state that was read from a trace. Returns undefined if it is invalid, or if the rules
   * could distinguish it from their own object.
   */
  importState(recordedState: unknown): KeyedState | undefined;
  listNeighbors(ruleName: "children" | "parents", keyedState: KeyedState): KeyedState[];
  /** Calls the problem's `edges`. Undefined if it has none. */
  listEdges?(keyedState: KeyedState): KeyedEdge[];
  /** Calls the problem's `cost`. Undefined if it has none. */
  getCost?(from: KeyedState, to: KeyedState): number;
  isGoal(keyedState: KeyedState): boolean;
  getLowerBound(keyedState: KeyedState): number;
}
