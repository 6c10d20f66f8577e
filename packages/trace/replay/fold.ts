/*
 * The event fold. This file is the only definition of how events change a snapshot.
 *
 * The transitions take a run of events, so that `EventLog` seeks in a constant number of them.
 * A single event is a run of length 1.
 */

import type { SideName } from "@breadthwise/core-search";
import { type Draft, Immer } from "immer";
import { match } from "ts-pattern";
import type { EndEvent, MeetEvent, TraceEvent } from "../format/events.ts";
import { createEmptySide, type Snapshot } from "./snapshot.ts";

/** The events of one type on one side, over a range of positions within a pass. */
export type EventRun =
  | { type: "enqueue"; side: SideName; count: number; replacedCount: number }
  | { type: "dequeue"; side: SideName; count: number; lastId: number }
  | {
      type: "layer-complete";
      side: SideName;
      sizes: number[];
      distances: number[];
      totalSize: number;
    };

/** Auto-freezing is off because it would freeze the caller's `input` and `result`. */
const { produce } = new Immer({ autoFreeze: false });

/** Returns `list` followed by `values`. It may mutate or return either. */
function appendAll(list: number[], values: number[]): number[] {
  if (list.length === 0) return values;
  for (const value of values) list.push(value);
  return list;
}

function clearSides(snapshot: Draft<Snapshot>): void {
  snapshot.forward = createEmptySide(snapshot.start?.format);
  snapshot.backward = createEmptySide(snapshot.start?.format);
}

/**
 * Applies a non-empty `run` to `snapshot` in place, and takes ownership of its arrays.
 * Runs within a pass commute, except that `expanding` depends on which one ends last.
 */
export function applyRun(snapshot: Draft<Snapshot>, run: EventRun): void {
  const side = snapshot[run.side];
  switch (run.type) {
    case "enqueue":
      side.tail += run.count;
      snapshot.marked += run.count - run.replacedCount;
      if (side.replaced !== undefined) side.replaced += run.replacedCount;
      break;
    case "dequeue":
      side.head += run.count;
      snapshot.expanded += run.count;
      snapshot.expanding = { side: run.side, id: run.lastId };
      break;
    case "layer-complete":
      side.layers = appendAll(side.layers, run.sizes);
      if (side.layerDistances) side.layerDistances = appendAll(side.layerDistances, run.distances);
      snapshot.expanding = undefined;
      if (snapshot.start?.level !== "layers") break;
      side.tail += run.totalSize;
      // A layer of format 2 is complete once it is expanded.
      side.head = side.layerDistances ? side.tail : side.tail - run.sizes.at(-1)!;
      snapshot.marked += run.totalSize;
  }
}

/** Applies a meet event to `snapshot` in place. It replaces any earlier meeting. */
export function applyMeet(snapshot: Draft<Snapshot>, event: MeetEvent): void {
  snapshot.meeting = event;
}

/** Applies the end event to `snapshot` in place. */
export function applyEnd(snapshot: Draft<Snapshot>, event: EndEvent): void {
  snapshot.end = event;
  snapshot.expanding = undefined;
}

/** Applies one `event` to `snapshot` in place. */
function applyEvent(snapshot: Draft<Snapshot>, event: TraceEvent): void {
  snapshot.events++;
  match(event)
    .with({ type: "start" }, (start) => {
      Object.assign(snapshot, { start, strategy: start.strategy, limit: start.limit });
      clearSides(snapshot);
    })
    .with({ type: "restart" }, ({ strategy = snapshot.strategy, limit }) => {
      Object.assign(snapshot, { expanding: undefined, meeting: undefined, strategy, limit });
      clearSides(snapshot);
      snapshot.pass++;
    })
    .with({ type: "enqueue" }, ({ type, side, replaces }) =>
      applyRun(snapshot, { type, side, count: 1, replacedCount: replaces === undefined ? 0 : 1 }),
    )
    .with({ type: "dequeue" }, ({ type, side, id }) =>
      applyRun(snapshot, { type, side, count: 1, lastId: id }),
    )
    .with({ type: "layer-complete" }, ({ type, side, depth, size }) =>
      applyRun(snapshot, { type, side, sizes: [size], distances: [depth], totalSize: size }),
    )
    .with({ type: "meet" }, (meet) => applyMeet(snapshot, meet))
    .with({ type: "end" }, (end) => applyEnd(snapshot, end))
    .exhaustive();
}

/** Returns the snapshot after `event`. `snapshot` is not mutated. */
export function getNextSnapshot(snapshot: Snapshot, event: TraceEvent): Snapshot {
  return produce(snapshot, (draft) => applyEvent(draft, event));
}
