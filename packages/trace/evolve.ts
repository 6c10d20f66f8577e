import type { TraceEvent } from "./format/events.ts";
import { getNextSnapshot } from "./replay/fold.ts";
import type { Snapshot } from "./replay/snapshot.ts";

/**
 * The reducer of the event fold. It is pure, and does not validate `event`.
 *
 * @param snapshot The snapshot before `event`. It is not mutated.
 * @param event The next event.
 * @returns The snapshot after `event`.
 *
 * @example
 * ```ts
 * import { evolve, initialSnapshot, record } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * const events = record({ start: 1, goal: 10, children: (n: number) => [n + 1, n * 2] });
 * assert.deepEqual(events.reduce(evolve, initialSnapshot).forward.layers, [1, 1, 2, 3]);
 * ```
 */
export function evolve(snapshot: Snapshot, event: TraceEvent): Snapshot {
  return getNextSnapshot(snapshot, event);
}
