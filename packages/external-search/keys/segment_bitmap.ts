/*
 * A bitmap block holds the nonzero words of up to 2^16 consecutive words of a segment's bitmap:
 *
 *     | first word index | count | count × word | count × 16-bit offset from the first word |
 */
import * as partitioned from "@breadthwise/core-search/partitioned";

// An imported binding is read from its module on every use; a local constant is folded.
const { clearLowestBit, countBits, getLowestBitIndex } = partitioned;

/** The `encoding` of a bitmap block. */
export const BITMAP_ENCODING = 1;

const HEADER_WORDS = 2;
const MAX_BLOCK_SPAN = 2 ** 16;
/** A group of 2^5 words has one flag, so that a sparse bitmap is scanned quickly. */
const GROUP_SHIFT = 5;
const MIN_DENSE_WORD_SHARE = 1 / 8;

/** Returns 1 unless `bits` is 0, without a branch. */
function isNonzero(bits: number): number {
  return (bits | ((0 - bits) | 0)) >>> 31;
}

/** Returns a bit for each of the 32 words from `words[from]` on, set where it is not 0. */
function getNonzeroMask(words: Int32Array, from: number): number {
  let mask = 0;
  for (let index = 0; index < 32; index += 4) {
    const at = from | index;
    const low = isNonzero(words[at]) | (isNonzero(words[at | 1]) << 1);
    const high = isNonzero(words[at | 2]) | (isNonzero(words[at | 3]) << 1);
    mask |= (low | (high << 2)) << index;
  }
  return mask;
}

function getOffsets(block: Int32Array): Uint16Array {
  return new Uint16Array(block.buffer, block.byteOffset + 4 * (HEADER_WORDS + block[1]), block[1]);
}

/** Returns the number of keys in a bitmap block. */
export function countBlockKeys(block: Int32Array): number {
  let keyCount = 0;
  for (let index = block[1] - 1; index >= 0; index--)
    keyCount += countBits(block[HEADER_WORDS + index]);
  return keyCount;
}

/** Passes the keys of a bitmap block to `visit` in ascending order, through `keys`. `base` is the segment's first key. */
export function visitBlockKeys<Keys extends Int32Array | Float64Array>(
  block: Int32Array,
  base: number,
  keys: Keys,
  visit: (keys: Keys, length: number) => void,
): void {
  const offsets = getOffsets(block);
  const firstKey = base + 32 * block[0];
  const maxLength = keys.length - 32;
  for (let index = 0; index < offsets.length;) {
    let length = 0;
    for (; index < offsets.length && length <= maxLength; index++) {
      const wordKey = firstKey + (offsets[index] << 5);
      let bits = block[HEADER_WORDS + index];
      // Most words have few keys. Writing four without a branch avoids a mispredicted loop exit.
      do {
        const count = countBits(bits);
        keys[length] = wordKey + getLowestBitIndex(bits);
        keys[length + 1] = wordKey + getLowestBitIndex((bits = clearLowestBit(bits)));
        keys[length + 2] = wordKey + getLowestBitIndex((bits = clearLowestBit(bits)));
        keys[length + 3] = wordKey + getLowestBitIndex((bits = clearLowestBit(bits)));
        bits = clearLowestBit(bits);
        length += Math.min(count, 4);
      } while (bits !== 0);
    }
    visit(keys, length);
  }
}

/** A set of offsets within a segment, a bit each. It is empty between partitions. */
export class SegmentBitmap {
  readonly #words: Int32Array;
  /** 1 for each group that may have a nonzero word. */
  readonly #groupFlags: Uint8Array;
  readonly #block: Int32Array;
  readonly #offsets: Uint16Array;
  #areAllFlagged = false;

  constructor(keyCount: number) {
    const groupCount = Math.ceil(keyCount / (32 << GROUP_SHIFT));
    const span = Math.min(groupCount << GROUP_SHIFT, MAX_BLOCK_SPAN);
    this.#words = new Int32Array(groupCount << GROUP_SHIFT);
    this.#groupFlags = new Uint8Array(groupCount);
    this.#block = new Int32Array(HEADER_WORDS + 1.5 * span);
    this.#offsets = new Uint16Array(span);
  }

  /** Prepares for about `wordCount` nonzero words. If they are many, setting every flag at once is faster. */
  expectWords(wordCount: number): void {
    this.#areAllFlagged = wordCount > this.#words.length * MIN_DENSE_WORD_SHARE;
    if (this.#areAllFlagged) this.#groupFlags.fill(1);
  }

  has(offset: number): boolean {
    return (this.#words[offset >>> 5] & (1 << offset)) !== 0;
  }

  /** Adds the keys that are among the `keyCount` from `base`. Moves the others to the front of `keys`, and returns their number. */
  addLocalKeys(
    keys: Int32Array | Float64Array,
    length: number,
    base: number,
    keyCount: number,
  ): number {
    const words = this.#words;
    const groupFlags = this.#groupFlags;
    const setsFlags = !this.#areAllFlagged;
    // Converted here, V8 does not check and unbox them again for each key.
    const firstKey = +base;
    const endKey = +base + keyCount;
    let otherCount = 0;
    for (let index = 0; index < length; index++) {
      const key = keys[index];
      if (key >= firstKey && key < endKey) {
        const offset = (key - firstKey) | 0;
        words[offset >> 5] |= 1 << offset;
        if (setsFlags) groupFlags[offset >> (5 + GROUP_SHIFT)] = 1;
      } else keys[otherCount++] = key;
    }
    return otherCount;
  }

  addOffsets(offsets: Int32Array, length: number): void {
    const words = this.#words;
    const groupFlags = this.#groupFlags;
    for (let index = 0; index < length; index++) {
      const offset = offsets[index];
      words[offset >> 5] |= 1 << offset;
      groupFlags[offset >> (5 + GROUP_SHIFT)] = 1;
    }
  }

  addBlock(block: Int32Array): void {
    const words = this.#words;
    const groupFlags = this.#groupFlags;
    const offsets = getOffsets(block);
    const firstWord = block[0];
    for (let index = 0; index < offsets.length; index++) {
      const word = firstWord + offsets[index];
      words[word] |= block[HEADER_WORDS + index];
      groupFlags[word >> GROUP_SHIFT] = 1;
    }
  }

  removeBlock(block: Int32Array): void {
    const words = this.#words;
    const offsets = getOffsets(block);
    const firstWord = block[0];
    for (let index = 0; index < offsets.length; index++)
      words[firstWord + offsets[index]] &= ~block[HEADER_WORDS + index];
  }

  /** Returns the lowest offset that is in both the set and `block`, or -1. */
  findCommonOffset(block: Int32Array): number {
    const offsets = getOffsets(block);
    for (let index = 0; index < offsets.length; index++) {
      const word = block[0] + offsets[index];
      const bits = this.#words[word] & block[HEADER_WORDS + index];
      if (bits !== 0) return 32 * word + getLowestBitIndex(bits);
    }
    return -1;
  }

  /** Empties the set into bitmap blocks, in ascending order. */
  drain(visit: (block: Int32Array, wordCount: number) => void): void {
    const block = this.#block;
    for (
      let group = this.#groupFlags.indexOf(1);
      group >= 0;
      group = this.#groupFlags.indexOf(1, group)
    ) {
      const count = this.#drainGroups(group);
      if (count === 0) continue;
      block[0] = group << GROUP_SHIFT;
      block[1] = count;
      // An odd count leaves half a word of padding.
      block[HEADER_WORDS + count + ((count - 1) >> 1)] = 0;
      getOffsets(block).set(this.#offsets.subarray(0, count));
      visit(block, HEADER_WORDS + count + ((count + 1) >> 1));
    }
  }

  /** Moves the nonzero words of one block's span into `#block` and `#offsets`. Returns their number. */
  #drainGroups(firstGroup: number): number {
    const words = this.#words;
    const groupFlags = this.#groupFlags;
    const block = this.#block;
    const offsets = this.#offsets;
    const firstWord = firstGroup << GROUP_SHIFT;
    const endGroup = Math.min(firstGroup + (MAX_BLOCK_SPAN >> GROUP_SHIFT), groupFlags.length);
    let count = 0;
    for (let group = firstGroup; group < endGroup; group++) {
      if (groupFlags[group] === 0) continue;
      groupFlags[group] = 0;
      const groupWord = group << GROUP_SHIFT;
      for (let mask = getNonzeroMask(words, groupWord); mask !== 0; mask = clearLowestBit(mask)) {
        const word = groupWord | getLowestBitIndex(mask);
        block[HEADER_WORDS + count] = words[word];
        offsets[count++] = word - firstWord;
        words[word] = 0;
      }
    }
    return count;
  }
}
