import { formatCount, formatDistance, type Unit } from "@breadthwise/core-search/internal";
import type { LoadedTrace } from "../model/loaded_trace.ts";

/** Formats a distance of `trace`: "3 moves", or "cost 3.5". */
export function formatPathLength(
  trace: LoadedTrace,
  distance: number,
  unit: string | Unit = trace.adapter.unit,
): string {
  return trace.isWeighted ? `cost ${formatDistance(distance)}` : formatCount(distance, unit);
}
