import type { ViolationKind } from "./verification_result.ts";

/** Thrown by a check and caught by the verifier. An undefined `line` means the current line. */
export class VerificationError extends Error {
  readonly kind: ViolationKind;
  readonly line: number | undefined;

  constructor(kind: ViolationKind, message: string, line?: number) {
    super(message);
    this.kind = kind;
    this.line = line;
  }
}
