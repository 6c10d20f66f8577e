import type { KeyBatch } from "../encoding/key_batch.ts";
import { createKeyRangeError } from "../encoding/packed_keys.ts";
import { allocateWords } from "../model/memory.ts";
import { HashedMap } from "./hashed_map.ts";
import { type MarkedMap, NONE } from "./marked_map.ts";
import type { Queue, Range } from "./queue.ts";

/** A bit a key for each side: the forward side's bitset, then the backward side's. */
export class DenseMap implements MarkedMap {
  readonly needsRehash = false;
  meetingId: number = NONE;
  readonly #queue: Queue;
  readonly #size: number;
  readonly #shift: number;
  readonly #bits: Int32Array;
  /** Bits give no ids, so `find` builds one of these when it is first called. `#ids` has each key's id plus 1. */
  #ids: Int32Array | undefined;
  #sparseIds: HashedMap | undefined;

  /** A key's bit is at the index `key >>> shift`, which must be below `size`. `find` needs a `shift` of 0. */
  constructor(queue: Queue, size: number, shift: number = 0) {
    this.#queue = queue;
    this.#size = size;
    this.#shift = shift;
    this.#bits = allocateWords(2 * Math.ceil(size / 32));
  }

  get byteLength(): number {
    return 4 * (this.#bits.length + (this.#ids?.length ?? 0)) + (this.#sparseIds?.byteLength ?? 0);
  }

  get pendingIndexBytes(): number {
    if (this.#ids ?? this.#sparseIds) return 0;
    return this.#isSparse ? new HashedMap(this.#queue).byteLength : 4 * this.#size;
  }

  get #isSparse(): boolean {
    return !this.#ids && this.#size > 8 * this.#queue.count;
  }

  /** Marks a state that is already in the queue. */
  markQueued(id: number, isBackward: boolean): void {
    const bitIndex = this.#queue.keys[id] >>> this.#shift;
    this.#bits[(isBackward ? this.#bits.length >> 1 : 0) + (bitIndex >> 5)] |= 1 << bitIndex;
  }

  add(batch: KeyBatch, isBackward: boolean, opposite: Range): number {
    const queue = this.#queue;
    queue.reserve(batch);
    const { keys, steps, count } = batch;
    const { keys: storedKeys, count: firstId } = queue;
    const parents = queue.parents.offsets;
    const bits = this.#bits;
    const size = this.#size;
    const shift = this.#shift;
    const sideLength = bits.length >> 1;
    const base = isBackward ? sideLength : 0;
    let parent = batch.parent - queue.parents.base;
    let id = firstId;
    // Every key is written to the end of the queue; only a new one advances the end.
    for (let index = 0; index < count; index++) {
      const key = keys[index];
      const bitIndex = key >>> shift;
      if (bitIndex >= size) throw createKeyRangeError(key, size);
      parent += steps[index];
      steps[index] = 0;
      const wordIndex = base + (bitIndex >> 5);
      const oldBits = bits[wordIndex];
      bits[wordIndex] = oldBits | (1 << bitIndex);
      storedKeys[id] = key;
      parents[id] = parent;
      id += (~oldBits >> bitIndex) & 1;
    }
    steps[count] = 0;
    queue.count = id;
    return opposite.from === opposite.to
      ? NONE
      : this.#findFirstMeeting(firstId, sideLength - base, opposite);
  }

  internAll(batch: KeyBatch, ids: Int32Array): void {
    const queue = this.#queue;
    queue.reserve(batch);
    const { keys, count } = batch;
    const size = this.#size;
    const shift = this.#shift;
    const table = this.#ids ?? this.#indexQueue();
    for (let index = 0; index < count; index++) {
      const slot = keys[index] >>> shift;
      if (slot >= size) throw createKeyRangeError(keys[index], size);
      if (table[slot] === 0) {
        queue.keys[queue.count] = keys[index];
        table[slot] = ++queue.count;
      }
      ids[index] = table[slot] - 1;
    }
  }

  find(batch: KeyBatch, index: number): number {
    if (this.#isSparse) return (this.#sparseIds ??= new HashedMap(this.#queue)).find(batch, index);
    return ((this.#ids ?? this.#indexQueue())[batch.keys[index]] ?? 0) - 1;
  }

  findAll(batch: KeyBatch, ids: Int32Array): void {
    for (let index = 0; index < batch.count; index++) ids[index] = this.find(batch, index);
  }

  rehashStep(): void {}

  #indexQueue(): Int32Array {
    const { keys, count } = this.#queue;
    const ids = (this.#ids = allocateWords(this.#size));
    for (let id = count; id > 0; id--) ids[keys[id - 1] >>> this.#shift] = id;
    return ids;
  }

  #findFirstMeeting(firstId: number, oppositeBase: number, opposite: Range): number {
    const { keys, count } = this.#queue;
    const bits = this.#bits;
    const shift = this.#shift;
    for (let id = firstId; id < count; id++) {
      const bitIndex = keys[id] >>> shift;
      if (((bits[oppositeBase + (bitIndex >> 5)] >> bitIndex) & 1) === 0) continue;
      const offset = keys.subarray(opposite.from, opposite.to).indexOf(keys[id]);
      if (offset < 0) continue;
      this.meetingId = id;
      return opposite.from + offset;
    }
    return NONE;
  }
}
