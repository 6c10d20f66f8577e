/** The categories of violation. */
export type ViolationKind =
  | "id"
  | "order"
  | "parent"
  | "depth"
  | "repeat"
  | "layer"
  | "root"
  | "illegal-move"
  | "skipped-child"
  | "meeting"
  | "not-shortest"
  | "answer";

/** The first line of a trace that fails a check. */
export interface Violation {
  readonly line: number;
  readonly kind: ViolationKind;
  readonly message: string;
}

/** The result of verifying a trace. */
export interface VerificationResult {
  /** `"verified"` only for a finished trace whose answer was checked as far as its rules allow. */
  readonly status: "verified" | "wrong" | "unproved";
  /** Why the status is `"unproved"`. */
  readonly reason?: string;
  /** Whether every check that could be run passed. It is also true for an unproved trace. */
  readonly isCorrect: boolean;
  readonly mistake?: Violation;
  /** The number of events checked. */
  readonly events: number;
  /** False for a trace that is truncated, or whose search stopped at a limit. */
  readonly isFinished: boolean;
  /** Descriptions of the properties that were verified. Empty if there is a violation. */
  readonly checked: readonly string[];
  /** Descriptions of the properties that were not verified, with the reasons. */
  readonly unchecked: readonly string[];
}
