import { formatInteger } from "@breadthwise/core-search/internal";
import type { VerificationResult } from "@breadthwise/trace";
import type { LoadedTrace } from "../model/loaded_trace.ts";

/** The verification status of a trace, as the page displays it. */
export interface VerificationStatus {
  readonly label: string;
  readonly details?: string;
  /** True exactly where `breadthwise verify` exits with 0. */
  readonly isVerified?: boolean;
  /** The error to display, with the position of the event that caused it, if any. */
  readonly failure?: {
    readonly title: string;
    readonly message: string;
    readonly position?: number;
  };
}

/** Returns the status of a trace that has a `readError`, or undefined if it has none. */
export function getReadErrorStatus({
  readError,
  length,
}: LoadedTrace): VerificationStatus | undefined {
  if (readError === undefined) return undefined;
  const title = `Damaged after event ${formatInteger(length)}.`;
  return { label: "Damaged", failure: { title, message: readError, position: length } };
}

/** Converts the verifier's result for `trace` to its displayed status. */
export function toVerificationStatus(
  trace: LoadedTrace,
  { status, isFinished, mistake: violation, checked, unchecked }: VerificationResult,
): VerificationStatus {
  if (violation) {
    const { line, message } = violation;
    const title = `Event ${formatInteger(line)} is wrong.`;
    return { label: "Wrong", failure: { title, message, position: Math.min(line, trace.length) } };
  }
  const details = [
    ...checked.map((property) => `Checked: ${property}`),
    ...unchecked.map((property) => `Not checked: ${property}`),
  ].join("\n");
  if (status === "verified") return { label: "Verified", details, isVerified: true };
  if (!trace.player.end) return { label: "Cut off, correct so far", details };
  if (!isFinished) return { label: "Stopped, correct so far", details };
  if (!trace.hasStates) return { label: "Layers only", details };
  // The order of A* depends on `lowerBound`, which a trace does not have.
  const isOrderOnly = !trace.adapter.puzzle && trace.player.start!.strategy !== "a-star";
  return { label: isOrderOnly ? "Order verified" : "Unproved", details };
}
