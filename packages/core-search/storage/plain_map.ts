import type { KeyBatch } from "../encoding/key_batch.ts";
import { growArray } from "../model/memory.ts";
import { DenseMap } from "./dense_map.ts";
import { HashedMap } from "./hashed_map.ts";
import type { MarkedMap } from "./marked_map.ts";
import type { Queue, Range } from "./queue.ts";

/** A short key is one word: a tag, which all keys share, in its low 8 bits, and 24 bits of content. */
const TAG_BITS = 8;
const SHORT_KEY_COUNT = 2 ** (32 - TAG_BITS);
/** Fewer states do not repay the allocation of the bitsets, or of the array of ids. */
const MIN_BITSET_STATE_COUNT = 2 ** 14;

const MIN_ID_ARRAY_STATE_COUNT = 2 ** 16;
/** `internAll` uses 4 bytes for each short key, which should be a small part of `maxBytes`. */
const MIN_BYTES_FOR_ID_ARRAY = 32 * SHORT_KEY_COUNT;

function hasOneTag(keys: Int32Array, count: number, firstKey: number): boolean {
  let difference = 0;
  for (let index = 0; index < count; index++) difference |= keys[index] ^ firstKey;
  return difference << (32 - TAG_BITS) === 0;
}

/**
 * The marked map of plain states: a hash table, or a dense map for as long as every key is short, as
 * those of integers below 2^23 and of up to three small coordinates are. The table indexes the queue
 * lazily, so it can take over at any time.
 */
export class PlainMap implements MarkedMap {
  readonly pendingIndexBytes = 0;
  readonly #queue: Queue;
  readonly #hashed: HashedMap;
  #dense: DenseMap | undefined;
  /** Cleared once both sides have grown: the queue does not record which side a state is on. */
  #mayUseBitsets: boolean;
  #mayUseIdArray: boolean;
  #isGrowingBackward: boolean | undefined;

  constructor(queue: Queue, maxBytes: number) {
    this.#queue = queue;
    this.#hashed = new HashedMap(queue);
    this.#mayUseBitsets = maxBytes >= 2 * SHORT_KEY_COUNT;
    this.#mayUseIdArray = maxBytes >= MIN_BYTES_FOR_ID_ARRAY;
  }

  /** Includes the table that a lookup, or a longer key, would need. */
  get byteLength(): number {
    return this.#hashed.byteLength + (this.#dense?.byteLength ?? 0);
  }

  get needsRehash(): boolean {
    return this.#dense === undefined && this.#hashed.needsRehash;
  }

  get meetingId(): number {
    return (this.#dense ?? this.#hashed).meetingId;
  }

  /** After an `add`: the index in the batch of each new state. */
  get newIndexes(): Int32Array {
    return this.#hashed.newIndexes;
  }

  add(batch: KeyBatch, isBackward: boolean, opposite: Range): number {
    const queue = this.#queue;
    const isRootBatch = batch.steps[0] === 0 && batch.parent < 0;
    if (this.#mayUseBitsets && !isRootBatch) this.#considerBitsets(isBackward, opposite);
    this.#dropDenseUnlessShort(batch);
    if (!this.#dense) return this.#hashed.add(batch, isBackward, opposite);
    const firstId = queue.count;
    const oppositeId = this.#dense.add(batch, isBackward, opposite);
    this.#findNewIndexes(batch, firstId);
    return oppositeId;
  }

  internAll(batch: KeyBatch, ids: Int32Array): void {
    if (this.#mayUseIdArray && this.#queue.count >= MIN_ID_ARRAY_STATE_COUNT) {
      this.#mayUseIdArray = false;
      this.#dense = this.#createDenseMap();
    }
    this.#dropDenseUnlessShort(batch);
    if (this.#dense) this.#dense.internAll(batch, ids);
    else this.#hashed.internAll(batch, ids);
  }

  find(batch: KeyBatch, index: number): number {
    return this.#hashed.find(batch, index);
  }

  findAll(batch: KeyBatch, ids: Int32Array): void {
    this.#hashed.findAll(batch, ids);
  }

  rehashStep(): void {
    this.#hashed.rehashStep();
  }

  /** Returns an empty dense map if every queued key is short. */
  #createDenseMap(): DenseMap | undefined {
    const queue = this.#queue;
    const areKeysShort = queue.width === 1 && hasOneTag(queue.keys, queue.count, queue.keys[0]);
    return areKeysShort ? new DenseMap(queue, SHORT_KEY_COUNT, TAG_BITS) : undefined;
  }

  #dropDenseUnlessShort({ keys, length, count }: KeyBatch): void {
    if (this.#dense && !(length === count && hasOneTag(keys, count, this.#queue.keys[0])))
      this.#dense = undefined;
  }

  #considerBitsets(isBackward: boolean, opposite: Range): void {
    const queue = this.#queue;
    if ((this.#isGrowingBackward ??= isBackward) !== isBackward) this.#mayUseBitsets = false;
    if (!this.#mayUseBitsets || queue.count < MIN_BITSET_STATE_COUNT) return;
    this.#mayUseBitsets = false;
    const dense = (this.#dense = this.#createDenseMap());
    for (let id = 0; dense && id < queue.count; id++)
      dense.markQueued(id, id >= opposite.from && id < opposite.to ? !isBackward : isBackward);
  }

  /** The new states are in the queue in the order in which the batch first has their keys. */
  #findNewIndexes({ keys, count }: KeyBatch, firstId: number): void {
    const hashed = this.#hashed;
    const queue = this.#queue;
    if (count > hashed.newIndexes.length)
      hashed.newIndexes = growArray(hashed.newIndexes, 0, count);
    const { newIndexes } = hashed;
    const storedKeys = queue.keys;
    for (let index = 0, id = firstId, endId = queue.count; id < endId; index++) {
      newIndexes[id - firstId] = index;
      id += Number(keys[index] === storedKeys[id]);
    }
  }
}
