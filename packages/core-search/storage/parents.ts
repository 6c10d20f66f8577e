import { Int32List } from "../model/int32_list.ts";
import { growArray } from "../model/memory.ts";

/** A batch has at most this many parents, so that each is within a byte of the batch's base. */
export const MAX_BATCH_PARENTS = 255;

/**
 * The parent id of each queued state, in about a byte a state. Parent ids increase along a layer, so
 * a run of states shares a base, and a state's parent is its run's base plus `offsets[id]`.
 */
export class Parents {
  offsets: Uint8Array = new Uint8Array(64);
  /** The base of the newest run. A root has the parent -1. */
  base = -1;
  readonly #runStarts = new Int32List();
  readonly #runBases = new Int32List();
  /** The run of the last lookup, which is usually that of the next. */
  #cachedRunIndex = 0;

  constructor() {
    this.#runStarts.push(0);
    this.#runBases.push(-1);
  }

  /** Prepares for states from `firstId` on whose parents lie from `minParent` to `maxParent`. */
  setWindow(firstId: number, minParent: number, maxParent: number): void {
    if (minParent >= this.base && maxParent - this.base <= MAX_BATCH_PARENTS) return;
    this.#runStarts.push(firstId);
    this.#runBases.push((this.base = minParent));
  }

  /** Grows the capacity to `minLength` states, and keeps the first `usedLength`. */
  reserve(usedLength: number, minLength: number): void {
    if (minLength <= this.offsets.length) return;
    const words = new Int32Array(this.offsets.buffer);
    this.offsets = new Uint8Array(
      growArray(words, (usedLength >> 2) + 1, (minLength >> 2) + 1).buffer,
    );
  }

  /** O(1) for nearby ids, and O(log n) otherwise. */
  get(id: number): number {
    const starts = this.#runStarts;
    const next = this.#cachedRunIndex + 1;
    if (id < starts.get(next - 1) || (next < starts.length && id >= starts.get(next))) {
      this.#cachedRunIndex = starts.upperBound(id) - 1;
    }
    return this.#runBases.get(this.#cachedRunIndex) + this.offsets[id];
  }

  /** The ids from `id` back to its root. */
  getAncestors(id: number): number[] {
    const ids = [];
    for (let ancestor = id; ancestor >= 0; ancestor = this.get(ancestor)) ids.push(ancestor);
    return ids;
  }
}
