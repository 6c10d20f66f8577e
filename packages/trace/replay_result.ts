import type { EndEvent } from "./format/events.ts";
import type { Player } from "./replay/player.ts";

/** The result that the search returned, without `stats.ms`. It includes any puzzle-specific fields. */
export interface ReplayedResult<State = unknown> {
  [field: string]: unknown;
  status: EndEvent["status"];
  distance?: number;
  path?: State[];
  /** `"cut-off"` for a trace with no `end` event. */
  reason?: string;
  stats: { marked: number; expanded: number };
}

/**
 * Reconstructs the result of a recorded search.
 *
 * @param player A player with the trace's events. Its position is ignored.
 * @returns The `result` of the end event or, without one, a result derived from the events.
 *
 * @example
 * ```ts
 * import { Player, record, replayResult } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * const events = record({ start: 1, goal: 10, children: (n: number) => [n + 1, n * 2] });
 * assert.equal(replayResult(new Player(events)).distance, 4);
 * ```
 */
export function replayResult<State>(player: Player<State>): ReplayedResult<State> {
  const { start, end, meeting, forward, marked, expanded } = player.snapshotAt(player.length);
  const status = end?.status ?? "stopped";
  const result: ReplayedResult<State> = { status, stats: { marked, expanded } };
  const { stats, ...recordedFields } = end?.result ?? {};
  // These traces omit some events, so their recorded stats take precedence.
  if (start?.level === "layers" || start?.mode === "combine") Object.assign(result.stats, stats);
  if (!end) result.reason = "cut-off";
  if (recordedFields.status !== status) {
    const path = player.solution();
    if (status === "solved") result.distance = end?.distance ?? meeting?.distance;
    if (status === "solved" && path) result.path = path;
    if (status === "complete" || start?.mode === "explore") {
      result.layers = forward.layers;
      if (forward.layerDistances) result.layerDistances = forward.layerDistances;
      result.states = forward.layers.reduce((sum, size) => sum + size, 0);
    }
  }
  if (end?.omitted?.includes("layers")) result.layers = forward.layers;
  if (end?.omitted?.includes("layerDistances")) result.layerDistances = forward.layerDistances;
  if (end?.omitted?.includes("path") && recordedFields.distance === meeting?.distance) {
    const path = player.solution();
    if (path) result.path = path;
  }
  const { stats: replayedStats, ...derivedFields } = result;
  return { ...derivedFields, ...recordedFields, status, stats: replayedStats };
}
