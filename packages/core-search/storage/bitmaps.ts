import { allocateWords } from "../model/memory.ts";

/** Indexes into `Bitmaps.control`. */
export const NEXT_TASK_INDEX = 0;
export const TASK_COUNT = 1;
export const COMPLETED_TASK_COUNT = 2;
export const ACTIVE_THREAD_COUNT = 3;
export const IS_BOTTOM_UP = 4;

/**
 * The memory of a bitmap search, a bit a key in each bitmap, which threads can share.
 *
 * A layer takes two rounds over the chunks. In the first, each thread sets the children of the
 * frontier in its own bitmap; in the second, those bitmaps less the marked keys become the new
 * frontier. No word has two writers, so only taking a task needs atomics. Task t is chunk
 * t % chunkCount of round t / chunkCount.
 */
export interface Bitmaps {
  readonly marked: Int32Array;
  readonly frontier: Int32Array;
  readonly threadBitmaps: readonly Int32Array[];
  readonly chunkWords: number;
  /** The keys that the frontier has in each chunk. */
  readonly counts: Int32Array;
  readonly control: Int32Array;
}

const MIN_CHUNK_WORDS = 2 ** 11;
const MAX_CHUNK_COUNT = 2 ** 16;

/** Creates empty bitmaps for keys below `keyCount`, in shared memory if there are several threads. */
export function createBitmaps(keyCount: number, threadCount: number): Bitmaps {
  const createArray = (length: number) => allocateWords(length, threadCount > 1);
  const wordCount = Math.ceil(keyCount / 32);
  const chunkWords = Math.max(MIN_CHUNK_WORDS, Math.ceil(wordCount / MAX_CHUNK_COUNT));
  return {
    marked: createArray(wordCount),
    frontier: createArray(wordCount),
    threadBitmaps: Array.from({ length: threadCount }, () => createArray(wordCount)),
    chunkWords,
    counts: createArray(Math.ceil(wordCount / chunkWords)),
    control: createArray(5),
  };
}

/** The index of the lowest set bit. */
export function getLowestBitIndex(bits: number): number {
  return 31 - Math.clz32(bits & ((0 - bits) | 0));
}

/** The `| 0` tells V8 that overflow does not matter, which keeps the arithmetic in integers. */
export function clearLowestBit(bits: number): number {
  return bits & ((bits - 1) | 0);
}

/** The number of set bits, added up in pairs, then nibbles, then bytes. */
export function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The lowest keys of the frontier, up to `maxCount`. */
export function getFrontierKeys(
  { frontier, counts, chunkWords }: Bitmaps,
  maxCount: number,
): number[] {
  const keys = [];
  for (let chunk = 0; chunk < counts.length && keys.length < maxCount; chunk++) {
    const end = Math.min(maxCount, keys.length + counts[chunk]);
    for (let word = chunk * chunkWords; keys.length < end; word++) {
      for (
        let bits = frontier[word];
        bits !== 0 && keys.length < end;
        bits = clearLowestBit(bits)
      ) {
        keys.push(word * 32 + getLowestBitIndex(bits));
      }
    }
  }
  return keys;
}
