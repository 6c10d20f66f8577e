import type { KeyBatch } from "../encoding/key_batch.ts";
import { growArray } from "../model/memory.ts";
import { Parents } from "./parents.ts";

/** Consecutive ids, such as a layer. `to` is exclusive. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export const EMPTY_RANGE: Range = { from: 0, to: 0 };

/**
 * Every state ever enqueued, by id. Nothing is removed, so the queue is also the record that paths
 * are read from. Both sides share it: they grow whole layers in turn, so each layer is a range of ids.
 *
 * A state costs its key and a byte for its parent, and 4 more once keys differ in length.
 */
export class Queue {
  /** The words in every key so far, or 0 if they differ. Plain keys often have one length. */
  width: number;
  keys: Int32Array = new Int32Array(16);
  readonly parents: Parents = new Parents();
  /** Where each key starts, and the last one ends, when `width` is 0. */
  offsets: Int32Array = new Int32Array(16);
  count = 0;

  /** With a `width` of 0, the keys that are added determine it. */
  constructor(width: number) {
    this.width = width;
  }

  get byteLength(): number {
    return 4 * this.getOffset(this.count) + (this.width === 0 ? 5 : 1) * this.count;
  }

  /** Where a state's key starts in `keys`. */
  getOffset(id: number): number {
    return this.width === 0 ? this.offsets[id] : id * this.width;
  }

  /** Adjusts `width` and grows the capacity so that every key of `batch` fits. */
  reserve(batch: KeyBatch): void {
    const { count } = this;
    if (batch.width === 0) this.#fitWidth(batch);
    const usedLength = this.getOffset(count);
    if (usedLength + batch.length > this.keys.length)
      this.keys = growArray(this.keys, usedLength, usedLength + batch.length);
    const minCount = count + batch.count + 1;
    this.parents.reserve(count, minCount);
    if (this.width === 0 && minCount > this.offsets.length)
      this.offsets = growArray(this.offsets, count + 1, minCount);
  }

  #fitWidth({ offsets, count }: KeyBatch): void {
    if (this.count === 0 && count > 0) this.width = offsets[1];
    const { width } = this;
    if (width === 0) return;
    let difference = 0;
    for (let index = 1; index <= count; index++)
      difference |= offsets[index] ^ Math.imul(index, width);
    if (difference === 0) return;
    this.offsets = growArray(this.offsets, 0, this.count + 1);
    for (let id = 0; id <= this.count; id++) this.offsets[id] = id * width;
    this.width = 0;
  }
}
