/*
 * A record is a state's stored words. With a `width`, it is a key of that many words. With width 0
 * it has a header, and the state follows its key where the problem has a `key` function:
 *
 *     | key length << 16, record length | key … | state … |
 */
import type { KeyBuffer } from "../../model/problem.ts";

export const MAX_RECORD_WORDS: number = 2 ** 15 - 1;

/** Returns the header of a record of width 0. Both lengths are in words. */
export function createRecordHeader(keyLength: number, recordLength: number): number {
  return (keyLength << 16) | recordLength;
}

export function getRecordLength(words: KeyBuffer, from: number, width: number): number {
  return width === 0 ? words[from] & 0xffff : width;
}

function getKeyStart(from: number, width: number): number {
  return width === 0 ? from + 1 : from;
}

export function getKeyLength(words: ArrayLike<number>, from: number, width: number): number {
  return width === 0 ? words[from] >> 16 : width;
}

/** Orders two records by key. No key is a prefix of another. */
export function compareKeys(
  left: ArrayLike<number>,
  leftFrom: number,
  right: ArrayLike<number>,
  rightFrom: number,
  width: number,
): number {
  const start = getKeyStart(0, width);
  const end = start + getKeyLength(left, leftFrom, width);
  for (let index = start; index < end; index++) {
    const difference = left[leftFrom + index] - right[rightFrom + index];
    if (difference !== 0) return difference;
  }
  return 0;
}

export function areKeysEqual(
  left: Int32Array,
  leftFrom: number,
  right: Int32Array,
  rightFrom: number,
  width: number,
): boolean {
  if (width !== 2) return compareKeys(left, leftFrom, right, rightFrom, width) === 0;
  return ((left[leftFrom] ^ right[rightFrom]) | (left[leftFrom + 1] ^ right[rightFrom + 1])) === 0;
}

/** The seed of the hash that selects a partition. It is part of the work directory's format. */
export const PARTITION_SEED = 0x2545f491;
/** The keys of one partition share the high bits of that hash, so a table needs another. */
export const SLOT_SEED = 0x1b873593;

/** A multiply-xorshift hash of a record's key. Use its high bits. */
export function hashKey(words: Int32Array, from: number, width: number, seed: number): number {
  if (width === 2) return finishHash(mixWord(mixWord(seed, words[from]), words[from + 1]));
  const start = getKeyStart(from, width);
  const end = start + getKeyLength(words, from, width);
  let hash = seed;
  for (let index = start; index < end; index++) hash = mixWord(hash, words[index]);
  return finishHash(hash);
}

function mixWord(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function finishHash(hash: number): number {
  return Math.imul(hash, 0x85ebca6b);
}

/** Returns the highest `bitCount` bits of `hash`, for a `bitCount` from 0 to 31. */
export function getHighBits(hash: number, bitCount: number): number {
  return (hash >>> 1) >>> (31 - bitCount);
}

/** Copies `length` words. Most records are too short to gain from `set`. */
export function copyWords(
  source: Int32Array,
  from: number,
  target: Int32Array,
  at: number,
  length: number,
): void {
  target[at] = source[from];
  if (length === 2) target[at + 1] = source[from + 1];
  else for (let index = 1; index < length; index++) target[at + index] = source[from + index];
}
