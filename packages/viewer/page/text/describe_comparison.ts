import { formatCount, formatInteger } from "@breadthwise/core-search/internal";
import type { LoadedTrace } from "../model/loaded_trace.ts";

/** Compares the final marked counts of two traces in one sentence. */
export function describeComparison(traces: readonly LoadedTrace[]): string {
  const [smallerTrace, largerTrace] = traces.toSorted(
    (a, b) => a.finalSnapshot.marked - b.finalSnapshot.marked,
  );
  const [minMarked, maxMarked] = [
    smallerTrace.finalSnapshot.marked,
    largerTrace.finalSnapshot.marked,
  ];
  if (minMarked === maxMarked)
    return `Each search marks ${formatCount(minMarked, "state")} in all.`;
  const getDisplayName = (trace: LoadedTrace) =>
    smallerTrace.strategyName === largerTrace.strategyName
      ? trace.name
      : `the ${trace.strategyName === "A*" ? "A*" : trace.strategyName.toLowerCase()} search`;
  const isFinished = ({ player }: LoadedTrace) => (player.end?.status ?? "stopped") !== "stopped";
  const formatMarked = (trace: LoadedTrace) =>
    `${formatInteger(trace.finalSnapshot.marked)}${isFinished(trace) ? "" : " before it stops short"}`;
  const ratio =
    minMarked > 0 && traces.every(isFinished)
      ? `, ${(maxMarked / minMarked).toFixed(1)} times as many`
      : "";
  return `States marked in all: ${getDisplayName(smallerTrace)} ${formatMarked(smallerTrace)}, and ${getDisplayName(largerTrace)} ${formatMarked(largerTrace)}${ratio}.`;
}
