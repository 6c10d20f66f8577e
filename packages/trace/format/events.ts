import type { SideName } from "@breadthwise/core-search";

/**
 * The kind of search: a shortest path, a full exploration, or an answer combined from several
 * passes.
 */
export type Mode = "path" | "explore" | "combine";

/** The level of detail. `"layers"` omits the enqueue and dequeue events. */
export type Level = "full" | "layers";

/**
 * The algorithm of a pass. A bounded pass may skip a child whose depth plus lower bound exceeds
 * `limit`. Only format 1 has `"bounded"`, and only format 2 has `"a-star"`.
 */
export type PassStrategy = "one-way" | "bidirectional" | "bounded" | "a-star";

/** The fields of the start event that apply to every pass. */
export interface TraceHeader {
  /** `"path"` by default. */
  mode?: Mode;
  /** `"full"` by default. */
  level?: Level;
  /** True if the problem has a `key`, so that different states may be equivalent. */
  keyed?: boolean;
  /** The name of a built-in puzzle. */
  puzzle?: string;
  input?: unknown;
  /** The `getFingerprint` of a user's problem, which resuming compares. */
  fingerprint?: string;
}

/** The first event. */
export interface StartEvent extends TraceHeader {
  type: "start";
  /** 2 for a search with costs. */
  format: 1 | 2;
  strategy: PassStrategy;
  limit?: number;
}

/** Clears both sides for another pass. `strategy` defaults to that of the previous pass. */
export interface RestartEvent {
  type: "restart";
  strategy?: PassStrategy;
  limit?: number;
}

/** A state is marked and added to its side's queue. */
export interface EnqueueEvent<State = unknown> {
  type: "enqueue";
  side: SideName;
  id: number;
  parent: number | null;
  /** The number of moves from a root. In format 2 it is a copy of `distance`, and is not written. */
  depth: number;
  /** Format 2: the sum of the costs from a root. */
  distance?: number;
  /** Format 2: the previous id of this state on this side, which had a higher distance. */
  replaces?: number;
  state: State;
  /** The state as its problem formats it. */
  text?: string;
}

/** A state is removed from the front of its side's queue, to be expanded. */
export interface DequeueEvent {
  type: "dequeue";
  side: SideName;
  id: number;
}

/** Every state of that depth has been enqueued or, in format 2, every state at that distance expanded. */
export interface LayerCompleteEvent {
  type: "layer-complete";
  side: SideName;
  /** In format 2 it is a copy of `distance`, and is not written. */
  depth: number;
  distance?: number;
  size: number;
}

/** One state is on both sides or, where `backward` is null, a one-way search has reached a goal. */
export interface MeetEvent {
  type: "meet";
  forward: number;
  backward: number | null;
  distance: number;
}

/**
 * The last event. `distance` is that of the meeting; `result` is the value that the search
 * returned.
 */
export interface EndEvent {
  type: "end";
  status: "solved" | "unreachable" | "complete" | "stopped";
  distance?: number | null;
  result?: Record<string, unknown>;
  /** The fields that were removed from `result` so that the line fits. */
  omitted?: string[];
}

/** One line of a trace. */
export type TraceEvent<State = unknown> =
  | StartEvent
  | RestartEvent
  | EnqueueEvent<State>
  | DequeueEvent
  | LayerCompleteEvent
  | MeetEvent
  | EndEvent;
