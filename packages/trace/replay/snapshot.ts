import type { SideName } from "@breadthwise/core-search";
import type { Draft } from "immer";
import type { EndEvent, MeetEvent, PassStrategy, StartEvent } from "../format/events.ts";

/**
 * One side. Its marked states are the ids below `tail`, and its queue is the ids from `head` to
 * `tail`. In format 2, `tail` counts enqueues and `head` counts dequeues; `Player.listQueuedIds`
 * gives the queue.
 */
export interface SideSnapshot {
  readonly head: number;
  readonly tail: number;
  /** The size of each complete layer. */
  readonly layers: readonly number[];
  /** Format 2: the distance of each complete layer. */
  readonly layerDistances?: readonly number[];
  /** Format 2: the number of enqueues with `replaces`. The side has marked `tail - replaced` states. */
  readonly replaced?: number;
}

/**
 * The state of a search after a prefix of its events. It contains ids; a `Player` maps them to
 * states.
 */
export interface Snapshot {
  /** The number of events so far. */
  readonly events: number;
  readonly start: StartEvent | undefined;
  /** The pass index, from 0. */
  readonly pass: number;
  readonly strategy: PassStrategy | undefined;
  readonly limit: number | undefined;
  readonly forward: SideSnapshot;
  readonly backward: SideSnapshot;
  readonly expanding: { readonly side: SideName; readonly id: number } | undefined;
  readonly meeting: MeetEvent | undefined;
  readonly end: EndEvent | undefined;
  /** Totals over all passes. At level `layers`, only complete layers count, and `expanded` stays 0. */
  readonly marked: number;
  readonly expanded: number;
}

const EMPTY_SIDE: SideSnapshot = Object.freeze({ head: 0, tail: 0, layers: Object.freeze([]) });

/**
 * The snapshot before the first event.
 *
 * @example
 * ```ts
 * import { initialSnapshot } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * assert.equal(initialSnapshot.forward.tail, 0);
 * ```
 */
export const initialSnapshot: Snapshot = Object.freeze({
  events: 0,
  start: undefined,
  pass: 0,
  strategy: undefined,
  limit: undefined,
  forward: EMPTY_SIDE,
  backward: EMPTY_SIDE,
  expanding: undefined,
  meeting: undefined,
  end: undefined,
  marked: 0,
  expanded: 0,
});

/** Creates a side with no states, which has the fields of `format`. */
export function createEmptySide(format: StartEvent["format"] | undefined): Draft<SideSnapshot> {
  return { head: 0, tail: 0, layers: [], ...(format === 2 && { layerDistances: [], replaced: 0 }) };
}

function cloneSide({ layerDistances, ...side }: SideSnapshot): Draft<SideSnapshot> {
  return {
    ...side,
    layers: [...side.layers],
    ...(layerDistances && { layerDistances: [...layerDistances] }),
  };
}

/** Returns a copy of `snapshot` that the fold's transitions may mutate. */
export function cloneSnapshot(snapshot: Snapshot): Draft<Snapshot> {
  const { forward, backward } = snapshot;
  return {
    ...snapshot,
    forward: cloneSide(forward),
    backward: cloneSide(backward),
  };
}
