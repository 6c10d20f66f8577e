/** A fault in a model, with a state that shows it. */
export interface Finding<State> {
  kind: "parents" | "reversible" | "unstable" | "alters" | "key" | "encoding" | "lowerBound";
  state: State;
  message: string;
}

/** What a check found, with at most one finding of each kind. */
export interface CheckResult<State> {
  findings: Finding<State>[];
  /** The states that were checked. */
  states: number;
  /** Whether those are all that the starts lead to. If not, a fault may lie beyond them. */
  isComplete: boolean;
}

/** The limits of a check. */
export interface CheckOptions {
  /** 10,000 by default. */
  maxStates?: number;
  timeoutMs?: number;
}
