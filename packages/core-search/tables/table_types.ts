import type { LayerSummary, Visit } from "../model/results.ts";

/** What a table from the goals knows of a state. */
export type Hint<State> =
  | {
      status: "solved";
      /** The distance to the nearest goal. */
      distance: number;
      /** The next state of a shortest path. A goal has none. */
      next?: State;
      /** The name of the move to `next`, if it has one. */
      move?: string;
    }
  /** No goal can be reached. */
  | { status: "unreachable" }
  /** The state is outside the table, or the search stopped before it had proved an answer. */
  | { status: "unknown" };

/** The lookups of a distance table, whether it was built or loaded. */
export interface TableReader<State> {
  status: "complete" | "stopped";
  /** The number of states that have a distance. */
  states: number;
  /** The number of states that the starts lead to and that lead to no goal, if the table was built forward; otherwise 0. */
  deadEndCount: number;
  /** The distance between a state and the table's nearest start or goal; undefined if it has none. */
  distanceTo(state: State): number | undefined;
  /** A shortest path in playing order: from a start to the state, or from the state to a goal. */
  pathTo(state: State): State[] | undefined;
  /**
   * The next move toward a goal. It expands the state once, or more if the next moves cost 0.
   *
   * @throws {InputError} If the table is from the starts, or contradicts the rules at this state.
   */
  getHint(state: State): Hint<State>;
  /**
   * The number of paths that `pathTo` could give; undefined where the answer is unknown. It expands
   * each state on those paths or, in a table from the starts, each state that is no farther.
   *
   * @throws {InputError} If a cycle of cost 0 is on one of the paths.
   */
  countPaths(state: State): bigint | undefined;
}

/** The distance of every state in the complete layers. It iterates in order of distance. */
export interface DistanceTable<State>
  extends TableReader<State>, LayerSummary, Iterable<Visit<State>> {
  /** The states at one distance. `Infinity` gives the dead ends. */
  listStates(distance: number): IteratorObject<State, void, void>;
  /** The keys of the layer at an index of `layers`, for reading a packed problem's table in bulk without decoding it. */
  getLayerKeys(depth: number): Int32Array;
  /** The table in the format that `loadDistances` reads. */
  toBytes(): Uint8Array<ArrayBuffer>;
}

/** How a table was built: by a search from the starts, from the goals, or from the starts and then back from the goals. */
export type TableKind = "starts" | "goals" | "propagated";

/** A state's entry in a table. */
export interface TableEntry {
  /** Equal for states with equal keys, and only for them. */
  readonly id: number;
  /** `Infinity` for a dead end. */
  readonly distance: number;
}

/** A map from states to distances. */
export interface TableIndex<State> {
  readonly kind: TableKind;
  readonly isComplete: boolean;
  find(state: State): TableEntry | undefined;
}
