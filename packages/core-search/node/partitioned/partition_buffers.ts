import { allocateWords } from "../../model/memory.ts";
import type { BlockWriter } from "./block_file.ts";

const MIN_BLOCK_WORDS = 2 ** 8;
const MAX_BLOCK_WORDS = 2 ** 14;
/** A cache line. Buffers at multiples of a power of two would all map to one cache set. */
const STAGGER_WORDS = 16;

/**
 * A write buffer for each partition that is in use, allocated from one array. A caller appends at
 * `cursors[partition]` while that stays within `ends[partition]`, and otherwise calls `renew` first.
 */
export class PartitionBuffers {
  readonly cursors: Int32Array;
  readonly ends: Int32Array;
  words: Int32Array;
  readonly #starts: Int32Array;
  readonly #writer: BlockWriter;
  readonly #blockWords: number;
  #usedPartitions: number[] = [];
  #usedWords = 0;

  constructor(writer: BlockWriter, words: Int32Array, partitionCount: number) {
    this.cursors = new Int32Array(partitionCount);
    this.ends = new Int32Array(partitionCount);
    this.#starts = new Int32Array(partitionCount);
    this.words = words;
    this.#writer = writer;
    const share = Math.floor(words.length / partitionCount / (2 * STAGGER_WORDS));
    const blockWords = Math.min(2 * STAGGER_WORDS * share, MAX_BLOCK_WORDS) - STAGGER_WORDS;
    this.#blockWords = Math.min(Math.max(blockWords, MIN_BLOCK_WORDS), words.length);
  }

  /** Writes a partition's buffer, and returns its cursor, with space for `wordCount` words. It may replace `words`. */
  renew(partition: number, wordCount: number): number {
    const start = this.#starts[partition];
    this.#writer.writeBlock(partition, this.words, start, this.cursors[partition]);
    this.cursors[partition] = start;
    if (start + wordCount <= this.ends[partition]) return start;
    const length = Math.max(this.#blockWords, wordCount);
    if (this.#usedWords + length > this.words.length) this.flush();
    if (length > this.words.length) this.words = allocateWords(length);
    this.#usedPartitions.push(partition);
    this.cursors[partition] = this.#starts[partition] = this.#usedWords;
    this.ends[partition] = this.#usedWords += length;
    return this.cursors[partition];
  }

  /** Writes and releases every buffer. */
  flush(): void {
    const { cursors, ends } = this;
    const starts = this.#starts;
    for (const partition of this.#usedPartitions) {
      this.#writer.writeBlock(partition, this.words, starts[partition], cursors[partition]);
      starts[partition] = cursors[partition] = ends[partition] = 0;
    }
    this.#usedPartitions = [];
    this.#usedWords = 0;
  }
}
