/** The limits at which a search ends as `"stopped"`. */
export interface Limits {
  /** The maximum number of states to mark. */
  maxStates?: number;
  /** The maximum number of moves from the start. An error for a problem with costs. */
  maxDepth?: number;
  /** The maximum distance from the start: in cost or, without costs, in moves. */
  maxDistance?: number;
  /** The maximum number of bytes for the engine to store. 2 GiB by default. */
  maxBytes?: number;
  timeoutMs?: number;
  signal?: AbortSignal;
}

export const LIMIT_NAMES: readonly (keyof Limits)[] = [
  "maxStates",
  "maxDepth",
  "maxDistance",
  "maxBytes",
  "timeoutMs",
  "signal",
];
