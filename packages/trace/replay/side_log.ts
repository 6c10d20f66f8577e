import type { SideName } from "@breadthwise/core-search";
import { Int32List } from "@breadthwise/core-search/internal";
import type {
  DequeueEvent,
  EnqueueEvent,
  LayerCompleteEvent,
  TraceEvent,
} from "../format/events.ts";
import type { EventRun } from "./fold.ts";
import { StateTable } from "./state_table.ts";
import { WeightedColumns } from "./weighted_columns.ts";

/** A run, with the position of its last event. */
type PositionedRun = EventRun & { lastPosition: number };

const RUN_TYPES = ["enqueue", "dequeue", "layer-complete"] as const;

/**
 * One side's events over all passes, in columns: 12 bytes plus the state's JSON per enqueue, and 8
 * per dequeue. Each event type has a sorted column of positions, for binary search.
 */
export class SideLog {
  readonly enqueuePositions: Int32List = new Int32List();
  /** The parent's id in its pass, or -1. */
  readonly parents: Int32List = new Int32List();
  /** Format 2 has these in place of `#depths`. */
  readonly weighted: WeightedColumns | undefined;
  readonly states: StateTable = new StateTable();
  readonly dequeuePositions: Int32List = new Int32List();
  readonly dequeuedIds: Int32List = new Int32List();
  readonly layerPositions: Int32List = new Int32List();
  readonly #depths = new Int32List();
  readonly #layerDistances: number[] = [];
  readonly #layerSizes: number[] = [];
  /** The sum of the sizes before each layer, and after the last. */
  readonly #layerPrefixSums = [0];
  /** The `text` of each state from `#firstTextIndex` on. Most traces have none. */
  readonly #texts = new StateTable();
  #firstTextIndex = Infinity;
  readonly #side: SideName;
  /** The index of the last pass's state 0. */
  #passFirstIndex = 0;

  constructor(side: SideName, isWeighted: boolean = false) {
    this.#side = side;
    this.weighted = isWeighted ? new WeightedColumns() : undefined;
  }

  /** Begins a pass, and returns the index of its state 0. */
  beginPass(): number {
    return (this.#passFirstIndex = this.parents.length);
  }

  /** Returns the depth or, in format 2, the distance of the state at `index`. */
  getDistance(index: number): number {
    return this.weighted ? this.weighted.distances[index] : this.#depths.get(index);
  }

  enqueue(position: number, { parent, depth, replaces, state, text }: EnqueueEvent): void {
    const index = this.parents.length;
    if (text !== undefined) this.#firstTextIndex = Math.min(this.#firstTextIndex, index);
    if (index >= this.#firstTextIndex) this.#texts.push(text);
    this.states.push(state);
    this.enqueuePositions.push(position);
    this.parents.push(parent ?? -1);
    const { weighted } = this;
    if (!weighted) return this.#depths.push(depth);
    weighted.enqueue(depth);
    if (replaces === undefined) return;
    weighted.addReplacement(position, replaces);
    weighted.removeFromQueue(this.#passFirstIndex + replaces, position);
  }

  dequeue(position: number, { id }: DequeueEvent): void {
    this.dequeuePositions.push(position);
    this.dequeuedIds.push(id);
    this.weighted?.removeFromQueue(this.#passFirstIndex + id, position);
  }

  completeLayer(position: number, { depth, size }: LayerCompleteEvent): void {
    this.layerPositions.push(position);
    this.#layerDistances.push(depth);
    this.#layerSizes.push(size);
    this.#layerPrefixSums.push(this.#layerPrefixSums.at(-1)! + size);
  }

  /** Returns this side's events after `passStart`, up to and including `position`, as one run per type. */
  getRuns(passStart: number, position: number): PositionedRun[] {
    const side = this.#side;
    const runs: PositionedRun[] = [];
    for (const type of RUN_TYPES) {
      const positions = this.#getPositions(type);
      const start = positions.upperBound(passStart);
      const end = positions.upperBound(position);
      if (start === end) continue;
      const count = end - start;
      const lastPosition = positions.get(end - 1);
      if (type === "enqueue") {
        const replacements = this.weighted?.replacementPositions;
        const replacedCount = replacements
          ? replacements.upperBound(position) - replacements.upperBound(passStart)
          : 0;
        runs.push({ lastPosition, type, side, count, replacedCount });
      } else if (type === "dequeue")
        runs.push({ lastPosition, type, side, count, lastId: this.dequeuedIds.get(end - 1) });
      else {
        const sizes = this.#layerSizes.slice(start, end);
        const totalSize = this.#layerPrefixSums[end] - this.#layerPrefixSums[start];
        const distances = this.weighted ? this.#layerDistances.slice(start, end) : [];
        runs.push({ lastPosition, type, side, sizes, distances, totalSize });
      }
    }
    return runs;
  }

  /** Returns the event at `position`, or undefined if it does not belong to this side. */
  getEvent(passStart: number, position: number): TraceEvent | undefined {
    const side = this.#side;
    let index = this.enqueuePositions.findSorted(position);
    if (index >= 0) {
      const id = index - this.enqueuePositions.upperBound(passStart);
      const parent = this.parents.get(index) < 0 ? null : this.parents.get(index);
      const depth = this.getDistance(index);
      const event: EnqueueEvent = {
        type: "enqueue",
        side,
        id,
        parent,
        depth,
        state: this.states.get(index),
      };
      if (this.weighted) event.distance = depth;
      const replaces = this.weighted?.getReplacedId(position);
      if (replaces !== undefined) event.replaces = replaces;
      const text =
        index < this.#firstTextIndex ? undefined : this.#texts.get(index - this.#firstTextIndex);
      if (typeof text === "string") event.text = text;
      return event;
    }
    index = this.dequeuePositions.findSorted(position);
    if (index >= 0) return { type: "dequeue", side, id: this.dequeuedIds.get(index) };
    index = this.layerPositions.findSorted(position);
    if (index < 0) return undefined;
    const depth = this.#layerDistances[index];
    const size = this.#layerSizes[index];
    return { type: "layer-complete", side, depth, ...(this.weighted && { distance: depth }), size };
  }

  #getPositions(type: EventRun["type"]): Int32List {
    if (type === "enqueue") return this.enqueuePositions;
    return type === "dequeue" ? this.dequeuePositions : this.layerPositions;
  }
}
