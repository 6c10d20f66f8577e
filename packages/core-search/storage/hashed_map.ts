import type { KeyBatch } from "../encoding/key_batch.ts";
import { allocateWords, areWordsEqual, growArray } from "../model/memory.ts";
import { type MarkedMap, NONE } from "./marked_map.ts";
import type { Queue, Range } from "./queue.ts";

const MAX_LOAD = 5 / 8;
/** Slots are prefetched, and a new table is filled, this many states at a time. */
const PREFETCH_COUNT = 1024;
const PAGE_SLOTS = 1024;
/** A state this many ids back has probably left the cache. */
const UNCACHED_ID_DISTANCE = 2 ** 17;
/** Fewer cache misses than this in a batch are not worth a loop of their own. */
const MIN_UNCACHED_COUNT = 4;

function hashWords(keys: Int32Array, from: number, to: number): number {
  let hash = 0x2545f491;
  for (let offset = from; offset < to; offset++) {
    hash = Math.imul(hash ^ keys[offset], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}

/** Returns the slot that holds a key, or the free one where it belongs. No key is a prefix of another. */
function findSlot(
  table: Int32Array,
  queue: Queue,
  hash: number,
  keys: Int32Array,
  from: number,
  length: number,
): number {
  const mask = table.length - 1;
  for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
    const entry = table[slot];
    if (entry === 0) return slot;
    if (((entry ^ hash) & ~mask) !== 0) continue;
    if (areWordsEqual(queue.keys, queue.getOffset((entry & mask) - 1), keys, from, length))
      return slot;
  }
}

function getSlotCount(stateCount: number, slotCount: number): number {
  while (stateCount > slotCount * MAX_LOAD) slotCount *= slotCount < 2 ** 26 ? 4 : 2;
  return slotCount;
}

/**
 * An open-addressing table over the keys in a queue. With 2^n slots, an entry is
 *
 *     | the top 32 - n bits of the hash | id + 1, in n bits |        or 0 if the slot is free
 *
 * and the low n bits of the hash select the slot. Keys are compared in full before they count as equal.
 */
export class HashedMap implements MarkedMap {
  readonly pendingIndexBytes = 0;
  meetingId: number = NONE;
  /** After an `add` of plain keys: the index in the batch of each new state. */
  newIndexes: Int32Array = new Int32Array(16);
  /** The XOR of the prefetched words. Storing it keeps the compiler from dropping the reads. */
  prefetchChecksum = 0;
  readonly #queue: Queue;
  #table: Int32Array = new Int32Array(16);
  #hashes: Int32Array = new Int32Array(16);
  /** The states before this id are in the table. */
  #indexedCount = 0;
  /** The slots before this one are backed by memory. */
  #prefaultedSlotCount = 0;
  /** Whether the last batch repeated many old states, whose keys are then prefetched too. */
  #prefetchesKeys = false;

  constructor(queue: Queue) {
    this.#queue = queue;
  }

  get byteLength(): number {
    return 4 * getSlotCount(this.#queue.count, this.#table.length);
  }

  get needsRehash(): boolean {
    const { count } = this.#queue;
    return this.#indexedCount < count || count > this.#table.length * MAX_LOAD;
  }

  add(batch: KeyBatch, _isBackward: boolean, opposite: Range): number {
    const queue = this.#queue;
    const { keys, steps, offsets, count } = batch;
    this.#reserve(batch);
    const isPlain = batch.width === 0;
    if (isPlain && count > this.newIndexes.length)
      this.newIndexes = growArray(this.newIndexes, 0, count);

    const { newIndexes } = this;
    const table = this.#table;
    const mask = table.length - 1;
    const { keys: storedKeys, offsets: storedOffsets, width, count: firstId } = queue;
    const parents = queue.parents.offsets;
    const { from: oppositeFrom, to: oppositeTo } = opposite;
    let hashes = this.#hashes;
    let id = firstId;
    let end = queue.getOffset(id);
    let parent = batch.parent - queue.parents.base;
    let oppositeId = NONE;
    let uncachedCount = 0;
    for (let index = 0, from = 0, length = width; index < count; index++, from += length) {
      const hashIndex = index & (PREFETCH_COUNT - 1);
      if (hashIndex === 0)
        hashes = this.#prefetch(
          keys,
          offsets,
          width,
          index,
          Math.min(PREFETCH_COUNT, count - index),
        );
      if (width === 0) length = offsets[index + 1] - from;
      parent += steps[from];
      steps[from] = 0;
      const hash = hashes[hashIndex];
      const slot = findSlot(table, queue, hash, keys, from, length);
      const existingId = (table[slot] & mask) - 1;
      if (existingId === NONE) table[slot] = (hash & ~mask) | (id + 1);
      else if (existingId < oppositeFrom || existingId >= oppositeTo) {
        uncachedCount += (existingId - id + UNCACHED_ID_DISTANCE) >>> 31;
        continue;
      }
      for (let word = 0; word < length; word++) storedKeys[end++] = keys[from + word];
      if (isPlain) newIndexes[id - firstId] = index;
      parents[id++] = parent;
      if (width === 0) storedOffsets[id] = end;
      if (existingId === NONE) continue;
      oppositeId = existingId;
      this.meetingId = id - 1;
      steps.fill(0, from, batch.length);
      break;
    }
    steps[batch.length] = 0;
    this.#indexedCount = queue.count = id;
    this.#prefetchesKeys = uncachedCount > MIN_UNCACHED_COUNT + (count >> 3);
    return oppositeId;
  }

  internAll(batch: KeyBatch, ids: Int32Array): void {
    const queue = this.#queue;
    this.#reserve(batch);
    const { keys, offsets, count } = batch;
    const table = this.#table;
    const mask = table.length - 1;
    const { keys: storedKeys, offsets: storedOffsets, width } = queue;
    let hashes = this.#hashes;
    let id = queue.count;
    let end = queue.getOffset(id);
    for (let index = 0, from = 0, length = width; index < count; index++, from += length) {
      const hashIndex = index & (PREFETCH_COUNT - 1);
      if (hashIndex === 0)
        hashes = this.#prefetch(
          keys,
          offsets,
          width,
          index,
          Math.min(PREFETCH_COUNT, count - index),
        );
      if (width === 0) length = offsets[index + 1] - from;
      const hash = hashes[hashIndex];
      const slot = findSlot(table, queue, hash, keys, from, length);
      if (table[slot] === 0) {
        table[slot] = (hash & ~mask) | ++id;
        for (let word = 0; word < length; word++) storedKeys[end++] = keys[from + word];
        if (width === 0) storedOffsets[id] = end;
      }
      ids[index] = (table[slot] & mask) - 1;
    }
    this.#indexedCount = queue.count = id;
  }

  find(batch: KeyBatch, index: number): number {
    while (this.needsRehash) this.rehashStep();
    return this.#findId(
      batch,
      index,
      hashWords(batch.keys, batch.getOffset(index), batch.getOffset(index + 1)),
    );
  }

  findAll(batch: KeyBatch, ids: Int32Array): void {
    while (this.needsRehash) this.rehashStep();
    for (let first = 0; first < batch.count; first += PREFETCH_COUNT) {
      const count = Math.min(PREFETCH_COUNT, batch.count - first);
      const hashes = this.#prefetch(batch.keys, batch.offsets, batch.width, first, count);
      for (let index = 0; index < count; index++)
        ids[first + index] = this.#findId(batch, first + index, hashes[index]);
    }
  }

  rehashStep(): void {
    const { count } = this.#queue;
    if (count > this.#table.length * MAX_LOAD) this.#resize(count);
    if (this.#indexedCount === 0 && this.#prefaultedSlotCount < this.#table.length)
      this.#prefaultPages();
    else this.#indexNextStates();
  }

  /** Indexes every queued state, and grows the table and the queue so that every key of `batch` fits. */
  #reserve(batch: KeyBatch): void {
    const queue = this.#queue;
    const stateCount = queue.count + batch.count;
    if (stateCount > this.#table.length * (7 / 8)) this.#resize(stateCount);
    while (this.#indexedCount < queue.count) this.#indexNextStates();
    queue.reserve(batch);
  }

  #findId(batch: KeyBatch, index: number, hash: number): number {
    const table = this.#table;
    const from = batch.getOffset(index);
    const slot = findSlot(
      table,
      this.#queue,
      hash,
      batch.keys,
      from,
      batch.getOffset(index + 1) - from,
    );
    return (table[slot] & (table.length - 1)) - 1;
  }

  /** Hashes consecutive keys, then reads their slots in one tight loop, so that the cache misses overlap. */
  #prefetch(
    keys: Int32Array,
    offsets: Int32Array,
    width: number,
    first: number,
    count: number,
  ): Int32Array {
    if (count > this.#hashes.length) this.#hashes = allocateWords(2 * count);
    const hashes = this.#hashes;
    let from = width === 0 ? offsets[first] : first * width;
    for (let index = 0; index < count; index++) {
      const to = width === 0 ? offsets[first + index + 1] : from + width;
      hashes[index] = hashWords(keys, from, to);
      from = to;
    }
    const table = this.#table;
    const mask = table.length - 1;
    let checksum = 0;
    for (let index = 0; index < count; index++) checksum ^= table[hashes[index] & mask];
    this.prefetchChecksum = this.#prefetchesKeys ? checksum ^ this.#prefetchKeys(count) : checksum;
    return hashes;
  }

  /** Reads the first word of the key in each prefetched slot whose hash matches, and otherwise of the first key. */
  #prefetchKeys(count: number): number {
    const queue = this.#queue;
    const hashes = this.#hashes;
    const table = this.#table;
    const mask = table.length - 1;
    let checksum = 0;
    for (let index = 0; index < count; index++) {
      const entry = table[hashes[index] & mask];
      const id = (entry & mask) - 1;
      // All ones for a match. A mispredicted branch would stop the cache misses from overlapping.
      const matchMask = (((((entry ^ hashes[index]) & ~mask) >>> 1) - 1) & ~id) >> 31;
      checksum ^= queue.keys[queue.getOffset(id & matchMask)];
    }
    return checksum;
  }

  #resize(stateCount: number): void {
    this.#table = allocateWords(getSlotCount(stateCount, this.#table.length));
    this.#indexedCount = this.#prefaultedSlotCount = 0;
    this.#prefetchesKeys = false;
  }

  /** Writes to the next few pages of an empty table. A page that is read first costs two faults, not one. */
  #prefaultPages(): void {
    const end = Math.min(this.#table.length, this.#prefaultedSlotCount + 32 * PAGE_SLOTS);
    for (let slot = this.#prefaultedSlotCount; slot < end; slot += PAGE_SLOTS)
      this.#table[slot] = 0;
    this.#prefaultedSlotCount = end;
  }

  /** Inserts the next few queued states that the table lacks. */
  #indexNextStates(): void {
    const queue = this.#queue;
    const first = this.#indexedCount;
    const count = Math.min(PREFETCH_COUNT, queue.count - first);
    const hashes = this.#prefetch(queue.keys, queue.offsets, queue.width, first, count);
    const table = this.#table;
    const mask = table.length - 1;
    for (let index = 0; index < count; index++) {
      let slot = hashes[index] & mask;
      while (table[slot] !== 0) slot = (slot + 1) & mask;
      table[slot] = (hashes[index] & ~mask) | (first + index + 1);
    }
    this.#indexedCount = first + count;
  }
}
