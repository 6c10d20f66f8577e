import { formatValue, InputError, type SideName } from "@breadthwise/core-search";
import type { EndEvent, StartEvent, TraceEvent } from "../format/events.ts";
import { EventLog } from "./event_log.ts";
import { getNextSnapshot } from "./fold.ts";
import { initialSnapshot, type Snapshot } from "./snapshot.ts";

/** Selects a pass. The default is the pass at the player's position. */
export interface PassOptions {
  pass?: number;
}

/**
 * Stores a trace compactly, with random access to its snapshots. It needs no puzzle code. Events
 * are numbered from 1, as lines are, and position N is the snapshot after N events.
 *
 * @example
 * ```ts
 * import { Player, record } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * const player = new Player(record({ start: 1, goal: 10, children: (n: number) => [n + 1, n * 2] }));
 * const { head, tail } = player.seekLayer("forward", 2).forward;
 * assert.deepEqual([head, tail], [2, 4]);
 * assert.deepEqual(player.pathTo("forward", 3), [1, 2, 4]);
 * assert.deepEqual(player.solution(), [1, 2, 4, 5, 10]);
 * ```
 */
export class Player<State = unknown> {
  readonly #log = new EventLog();
  #snapshot = initialSnapshot;

  /**
   * @param events The initial events. The position starts at 0.
   * @throws {TraceError} If an event is misplaced or has an invalid state id.
   */
  constructor(events: Iterable<TraceEvent<State>> = []) {
    for (const event of events) this.append(event);
  }

  /**
   * Appends an event without changing the position. Amortized O(1).
   *
   * @param event The next event of the trace.
   * @throws {TraceError} If `event` is misplaced or has an invalid state id.
   */
  append(event: TraceEvent<State>): void {
    this.#log.append(event);
  }

  /** The number of events. */
  get length(): number {
    return this.#log.length;
  }

  /** The number of passes. */
  get passes(): number {
    return this.#log.passes.length;
  }

  /** The start event, or undefined if there are no events. */
  get start(): StartEvent | undefined {
    return this.#log.start;
  }

  /** The end event, or undefined if the trace is truncated or still being read. */
  get end(): EndEvent | undefined {
    return this.#log.end;
  }

  /** The number of events that `snapshot` includes. */
  get position(): number {
    return this.#snapshot.events;
  }

  /** The snapshot at the current position. */
  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  /**
   * Computes a snapshot without changing the position. O(log events + layers).
   *
   * @param position An integer from 0 to `length`.
   * @returns The snapshot after `position` events.
   * @throws {InputError} If `position` is out of range.
   */
  snapshotAt(position: number): Snapshot {
    this.#checkRange("event", position, [0, this.length]);
    return this.#log.getSnapshot(position);
  }

  /**
   * Moves to a position. O(log events + layers).
   *
   * @param position An integer from 0 to `length`.
   * @returns The snapshot after `position` events.
   * @throws {InputError} If `position` is out of range.
   */
  seek(position: number): Snapshot {
    return (this.#snapshot = this.snapshotAt(position));
  }

  /**
   * Moves relative to the current position, clamped to the range from 0 to `length`.
   *
   * @param eventCount The number of events to move by. A negative number moves backward.
   * @returns The snapshot at the new position.
   * @throws {InputError} If `eventCount` is neither an integer nor infinite.
   */
  step(eventCount: number = 1): Snapshot {
    if (Math.trunc(eventCount) !== eventCount)
      throw new InputError(
        `Cannot step: eventCount must be an integer, not ${formatValue(eventCount)}`,
      );
    const position = Math.max(0, Math.min(this.position + eventCount, this.length));
    if (position !== this.position + 1) return this.seek(position);
    return (this.#snapshot = getNextSnapshot(this.#snapshot, this.eventAt(position)));
  }

  /**
   * Finds the layer-complete event of a layer.
   *
   * @param side The side of the layer.
   * @param depth The index of the layer, which in format 1 is its depth.
   * @param options Selects the pass.
   * @returns The event's position, or undefined if the pass does not complete that layer.
   * @throws {InputError} If `options.pass` is out of range.
   */
  layerPosition(side: SideName, depth: number, { pass }: PassOptions = {}): number | undefined {
    const { passStartPositions } = this.#log;
    const { layerPositions } = this.#log.getSide(side);
    const index = layerPositions.upperBound(this.passPosition(pass)) + depth;
    if (!Number.isInteger(depth) || depth < 0 || index >= layerPositions.length) return undefined;
    const position = layerPositions.get(index);
    return passStartPositions.upperBound(position) - 1 === (pass ?? this.#snapshot.pass)
      ? position
      : undefined;
  }

  /**
   * Moves to the layer-complete event of a layer.
   *
   * @param side The side of the layer.
   * @param depth The index of the layer, which in format 1 is its depth.
   * @param options Selects the pass.
   * @returns The snapshot after that event.
   * @throws {InputError} If the pass does not exist or does not complete that layer.
   */
  seekLayer(side: SideName, depth: number, options: PassOptions = {}): Snapshot {
    const position = this.layerPosition(side, depth, options);
    if (position !== undefined) return this.seek(position);
    throw new InputError(
      `Cannot seek: the trace has no complete ${side} layer ${formatValue(depth)}`,
    );
  }

  /**
   * Finds the start or restart event of a pass.
   *
   * @param pass The pass index. The default is the current pass.
   * @returns The event's position.
   * @throws {InputError} If `pass` is out of range.
   */
  passPosition(pass: number = this.#snapshot.pass): number {
    this.#checkRange("pass", pass, [0, this.passes - 1]);
    return this.#log.passStartPositions.get(pass);
  }

  /**
   * Looks up an event. O(log events).
   *
   * @param position An integer from 1 to `length`.
   * @returns The event on line `position`.
   * @throws {InputError} If `position` is out of range.
   */
  eventAt(position: number): TraceEvent<State> {
    this.#checkRange("event", position, [1, this.length]);
    return this.#log.getEvent(position) as TraceEvent<State>;
  }

  /**
   * Looks up a state.
   *
   * @param side The side of the state.
   * @param id The id of the state.
   * @param options Selects the pass.
   * @returns The state. It is cached, so do not mutate it.
   * @throws {InputError} If the pass has no such state.
   */
  stateOf(side: SideName, id: number, options?: PassOptions): State {
    return this.#log.getSide(side).states.get(this.#getStateIndex(side, id, options)) as State;
  }

  /**
   * Looks up the parent of a state.
   *
   * @param side The side of the state.
   * @param id The id of the state.
   * @param options Selects the pass.
   * @returns The parent's id, or null for a root.
   * @throws {InputError} If the pass has no such state.
   */
  parentOf(side: SideName, id: number, options?: PassOptions): number | null {
    const parent = this.#log.getSide(side).parents.get(this.#getStateIndex(side, id, options));
    return parent < 0 ? null : parent;
  }

  /**
   * Looks up the depth of a state.
   *
   * @param side The side of the state.
   * @param id The id of the state.
   * @param options Selects the pass.
   * @returns The depth in its enqueue event or, in format 2, the distance.
   * @throws {InputError} If the pass has no such state.
   */
  depthOf(side: SideName, id: number, options?: PassOptions): number {
    return this.#log.getSide(side).getDistance(this.#getStateIndex(side, id, options));
  }

  /**
   * Finds the enqueue event of a state.
   *
   * @param side The side of the state.
   * @param id The id of the state.
   * @param options Selects the pass.
   * @returns The event's position.
   * @throws {InputError} If the pass has no such state.
   */
  positionOf(side: SideName, id: number, options?: PassOptions): number {
    return this.#log.getSide(side).enqueuePositions.get(this.#getStateIndex(side, id, options));
  }

  /**
   * Lists a side's queue. O(n log n) in the side's states.
   *
   * @param side The side of the queue.
   * @param position An integer from 0 to `length`. The default is the current position.
   * @returns The ids that are enqueued and neither dequeued nor replaced, by distance and then id.
   * A* dequeues in another order, since a trace has no lower bounds. Empty at level `"layers"`.
   * @throws {InputError} If `position` is out of range.
   */
  listQueuedIds(side: SideName, position: number = this.position): number[] {
    const {
      start,
      pass,
      [side]: { head, tail },
    } = this.snapshotAt(position);
    if (!start || start.level === "layers") return [];
    const { weighted } = this.#log.getSide(side);
    if (!weighted) return Array.from({ length: tail - head }, (_, index) => head + index);
    const firstIndex = this.#log.passes[pass][side];
    const ids = [];
    for (let id = 0; id < tail; id++)
      if (!weighted.isRemoved(firstIndex + id, position)) ids.push(id);
    const { distances } = weighted;
    return ids.sort((a, b) => distances[firstIndex + a] - distances[firstIndex + b]);
  }

  /**
   * Follows a state's parent ids to a root. O(depth).
   *
   * @param side The side of the state.
   * @param id The id of the state.
   * @param options Selects the pass.
   * @returns The ids from a root of `side` to `id`.
   * @throws {InputError} If the pass has no such state.
   */
  idsTo(side: SideName, id: number, options?: PassOptions): number[] {
    const ids = [];
    for (
      let currentId: number | null = id;
      currentId !== null;
      currentId = this.parentOf(side, currentId, options)
    )
      ids.push(currentId);
    return ids.reverse();
  }

  /**
   * Builds the path to a state. O(depth).
   *
   * @param side The side of the state.
   * @param id The id of the state.
   * @param options Selects the pass.
   * @returns The states from a root of `side` to state `id`.
   * @throws {InputError} If the pass has no such state.
   */
  pathTo(side: SideName, id: number, options?: PassOptions): State[] {
    return this.idsTo(side, id, options).map((currentId) => this.stateOf(side, currentId, options));
  }

  /**
   * Builds the path through the last pass's meeting, independently of the position.
   *
   * @returns The states from the start to the goal, or undefined if there is no meeting or the
   * level is `"layers"`.
   */
  solution(): State[] | undefined {
    const { meeting, pass } = this.snapshotAt(this.length);
    if (!meeting || this.start?.level === "layers") return undefined;
    const path = this.pathTo("forward", meeting.forward, { pass });
    if (meeting.backward === null) return path;
    return path.concat(this.pathTo("backward", meeting.backward, { pass }).reverse().slice(1));
  }

  #getStateIndex(side: SideName, id: number, options: PassOptions | undefined): number {
    const { passes } = this.#log;
    const pass = options?.pass ?? this.#snapshot.pass;
    const firstIndex = passes[pass]?.[side];
    const end = passes[pass + 1]?.[side] ?? this.#log.getSide(side).enqueuePositions.length;
    if (Number.isInteger(id) && id >= 0 && firstIndex + id < end) return firstIndex + id;
    throw new InputError(
      `Cannot find ${side} state ${formatValue(id)} in pass ${formatValue(pass)}`,
    );
  }

  #checkRange(name: string, value: number, [min, max]: [number, number]): void {
    if (Number.isInteger(value) && value >= min && value <= max) return;
    throw new InputError(
      `Cannot go to ${name} ${formatValue(value)}: expected an integer from ${min} to ${max}`,
    );
  }
}
