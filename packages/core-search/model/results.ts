/** What a search cost, over all of its passes. */
export interface Stats {
  marked: number;
  expanded: number;
  ms: number;
}

/** How far a running search has come. */
export interface Progress {
  marked: number;
  expanded: number;
  /** The distance that has been searched, by both sides together: in moves, or in cost. */
  depth: number;
}

/** The limit that ended a search. Only an external search stops for disk space. */
export type StopReason =
  | "maxStates"
  | "maxDepth"
  | "maxDistance"
  | "maxBytes"
  | "maxDiskBytes"
  | "diskFull"
  | "timeout"
  | "aborted";

/** What a search that stopped with `"maxBytes"` ran out of. */
export interface MemoryShortage {
  /** The `maxBytes` option, the runtime's heap limit, or the memory that the system would allocate. */
  limit: "maxBytes" | "heap" | "system";
  /** The bytes with which the search would finish, where that is known. */
  requiredBytes?: number;
}

/** A shortest path, from its start to its goal. */
export interface Solved<State> {
  status: "solved";
  /** The number of moves, or the sum of their costs. */
  distance: number;
  path: State[];
  /** The name of each move, if the problem or an edge of the path has a `label`. */
  moves?: string[];
  stats: Stats;
}

/** No path exists. */
export interface Unreachable {
  status: "unreachable";
  stats: Stats;
}

/** A limit came before the answer. */
export interface Stopped {
  status: "stopped";
  reason: StopReason;
  memory?: MemoryShortage;
  /** The minimum distance still possible. */
  atLeast: number;
  stats: Stats;
}

/** The reached state with the lowest `closestBy` score, and a shortest path to it. */
export interface Closest<State> extends Pick<Solved<State>, "distance" | "path" | "moves"> {
  state: State;
}

/** The answer of a search for a path. */
export type PathResult<State> =
  | Solved<State>
  | ((Unreachable | Stopped) & { closest?: Closest<State> });

/** How much of a space a search covered. Only complete layers count. */
export interface LayerSummary {
  status: "complete" | "stopped";
  reason?: StopReason;
  memory?: MemoryShortage;
  /** The number of states at each distance that has any. */
  layers: number[];
  /** With costs, the distance of each layer. */
  layerDistances?: number[];
  /** The sum of `layers`. */
  states: number;
  stats: Stats;
}

/** A layer summary, with a few states of its last layer. */
export interface Exploration<State> extends LayerSummary {
  farthest: State[];
}

/** A state, and how far it is by a shortest path. */
export interface Visit<State> {
  state: State;
  /** The number of moves. */
  depth: number;
  /** With costs, the sum of the moves' costs. */
  distance?: number;
}
