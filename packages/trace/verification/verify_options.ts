import type { Problem } from "@breadthwise/core-search";

/** The part of puzzle-kit's `Puzzle` that the verifier uses. */
export interface VerifiablePuzzle<State = unknown> {
  readonly name: string;
  readonly combinesSearches?: boolean;
  problem(input: unknown): Problem<State>;
  findAnswerError?(
    input: unknown,
    answer: {
      readonly status: "solved" | "unreachable";
      readonly distance: number | undefined;
      readonly result: Readonly<Record<string, unknown>>;
    },
  ): string | undefined;
}

/** With `problem` or `puzzle`, the moves and the answer are checked as well as the order of events. */
export interface VerifyOptions<State> {
  problem?: Problem<State>;
  /** Replaces `problem`. It also determines the trace's mode and the units of its result. */
  puzzle?: VerifiablePuzzle<State>;
  /** The validated input of `puzzle`. */
  input?: unknown;
}
