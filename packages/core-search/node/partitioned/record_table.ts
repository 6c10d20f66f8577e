import * as records from "./records.ts";

// An imported binding is read from its module on every use; a local constant is folded.
const { areKeysEqual, copyWords, getKeyLength, getRecordLength, hashKey, SLOT_SEED } = records;

const EMPTY = -1;

/** Returns the slot that has the key at `source[from]`, or else the empty slot for it. There are 2^(32 - `shift`) slots. */
function findSlot(
  slots: Int32Array,
  shift: number,
  words: Int32Array,
  source: Int32Array,
  from: number,
  width: number,
): number {
  const mask = -1 >>> shift;
  let slot = hashKey(source, from, width, SLOT_SEED) >>> shift;
  for (let offset; (offset = slots[slot]) !== EMPTY; slot = (slot + 1) & mask)
    if (areKeysEqual(source, from, words, offset, width)) break;
  return slot;
}

/**
 * A set of records in a fixed amount of memory: open addressing with linear probing. The slots hold
 * offsets into `words`, where the records are in order of insertion.
 */
export class RecordTable {
  readonly words: Int32Array;
  /** Indexed like `words`: 1 at each record that has been removed. */
  readonly removed: Uint8Array;
  /** The number of words in use. */
  length = 0;
  readonly #slots: Int32Array;
  readonly #width: number;
  #shift = 0;
  /** The number of keys that may still be inserted. */
  #remainingCount = 0;

  constructor(workspace: Int32Array, width: number) {
    const slotCount = 2 ** Math.floor(Math.log2(workspace.length / 2.5));
    const wordCount = Math.floor(((workspace.length - slotCount) * 4) / 5);
    this.#slots = workspace.subarray(0, slotCount);
    this.words = workspace.subarray(slotCount, slotCount + wordCount);
    this.removed = new Uint8Array(workspace.buffer, 4 * (slotCount + wordCount), wordCount);
    this.#width = width;
  }

  /** Empties the table, and sizes it for at most `maxCount` keys, as far as its memory allows. */
  reset(maxCount: number): void {
    const slotCount = Math.min(2 ** Math.ceil(Math.log2(4 * maxCount + 4)), this.#slots.length);
    this.#slots.fill(EMPTY, 0, slotCount);
    this.#shift = Math.clz32(slotCount) + 1;
    this.#remainingCount = Math.floor(0.75 * slotCount);
    this.length = 0;
  }

  /** Inserts the records in `source` up to `sourceLength`. Returns false if the table is full. */
  insertAll(source: Int32Array, sourceLength: number): boolean {
    if (
      this.#width === 2 &&
      sourceLength <= Math.min(2 * this.#remainingCount, this.words.length - this.length)
    )
      return this.#insertPairs(source, sourceLength);
    const { words, removed } = this;
    const slots = this.#slots;
    const shift = this.#shift;
    const width = this.#width;
    let { length } = this;
    let remainingCount = this.#remainingCount;
    for (let from = 0, recordLength = 0; from < sourceLength; from += recordLength) {
      recordLength = getRecordLength(source, from, width);
      const slot = findSlot(slots, shift, words, source, from, width);
      const offset = slots[slot];
      if (offset === EMPTY) remainingCount--;
      else if (width === 0 && this.#isPreferred(source, from, offset)) removed[offset] = 1;
      else continue;
      if (remainingCount < 0 || length + recordLength > words.length) return false;
      copyWords(source, from, words, length, recordLength);
      removed[length] = 0;
      slots[slot] = length;
      length += recordLength;
    }
    this.length = length;
    this.#remainingCount = remainingCount;
    return true;
  }

  /** Removes the keys of the records in `source` up to `sourceLength`. Nothing may be inserted afterwards. */
  removeAll(source: Int32Array, sourceLength: number): void {
    const { words, removed } = this;
    const slots = this.#slots;
    const shift = this.#shift;
    const width = this.#width;
    for (let from = 0; from < sourceLength; from += getRecordLength(source, from, width)) {
      const offset = slots[findSlot(slots, shift, words, source, from, width)];
      if (offset !== EMPTY) removed[offset] = 1;
    }
  }

  /** Returns the offset of the record with the key at `source[from]`, or -1. */
  find(source: Int32Array, from: number): number {
    const offset =
      this.#slots[findSlot(this.#slots, this.#shift, this.words, source, from, this.#width)];
    return offset === EMPTY || this.removed[offset] === 1 ? -1 : offset;
  }

  /** `insertAll` for keys of two words that all fit, with no branch on whether a key is new. */
  #insertPairs(source: Int32Array, sourceLength: number): true {
    const { words } = this;
    const slots = this.#slots;
    const shift = this.#shift;
    const mask = -1 >>> shift;
    let { length } = this;
    for (let from = 0; from < sourceLength; from += 2) {
      const low = (words[length] = source[from]);
      const high = (words[length + 1] = source[from + 1]);
      for (let slot = hashKey(source, from, 2, SLOT_SEED) >>> shift; ; slot = (slot + 1) & mask) {
        // An empty slot is taken to hold the copy at `length`.
        const emptyMask = slots[slot] >> 31;
        const offset = (slots[slot] & ~emptyMask) | (length & emptyMask);
        if (((words[offset] ^ low) | (words[offset + 1] ^ high)) !== 0) continue;
        slots[slot] = offset;
        length = (length + (2 & emptyMask)) | 0;
        break;
      }
    }
    this.removed.fill(0, this.length, length);
    this.#remainingCount -= (length - this.length) / 2;
    this.length = length;
    return true;
  }

  /** Of two states with one key, the table keeps the lower, so that the choice does not depend on their order. */
  #isPreferred(source: Int32Array, from: number, offset: number): boolean {
    const end = getRecordLength(source, from, 0);
    for (let index = 1 + getKeyLength(source, from, 0); index < end; index++) {
      const difference = source[from + index] - this.words[offset + index];
      if (difference !== 0) return difference < 0;
    }
    return false;
  }
}
