import { BATCH_WORDS } from "../encoding/key_batch.ts";
import {
  ACTIVE_THREAD_COUNT,
  countBits,
  type Bitmaps,
  COMPLETED_TASK_COUNT,
  TASK_COUNT,
  getLowestBitIndex,
  IS_BOTTOM_UP,
  NEXT_TASK_INDEX,
  clearLowestBit,
} from "../storage/bitmaps.ts";
import {
  createEndIndexError,
  createKeyRangeError,
  createKeyBuffer,
} from "../encoding/packed_keys.ts";
import type { DensePacking, KeyBuffer } from "../model/problem.ts";
import { BlockExpander, getMoveBlocks } from "./block_expander.ts";

/** The children of this many words of the frontier are gathered, then set together. */
const RUN_WORDS = 64;

/** One thread's part of a bitmap search. */
export class ChunkProcessor {
  /** The children that `expand` has written. */
  out: KeyBuffer;
  readonly #packing: DensePacking<unknown>;
  readonly #bitmaps: Bitmaps;
  readonly #threadBitmap: Int32Array;
  readonly #blockExpander: BlockExpander | undefined;

  constructor(packing: DensePacking<unknown>, bitmaps: Bitmaps, threadIndex: number) {
    this.out = createKeyBuffer(packing.size, 8 * BATCH_WORDS);
    this.#packing = packing;
    this.#bitmaps = bitmaps;
    this.#threadBitmap = bitmaps.threadBitmaps[threadIndex];
    const blocks = getMoveBlocks(packing);
    this.#blockExpander = blocks && new BlockExpander(blocks);
  }

  /** Writes a key's children from `out[at]` on, and returns the index after the last. */
  expand(key: number, at: number): number {
    const end = this.#packing.children(key, this.out, at);
    return end >= at && end <= this.out.length ? end : this.#retry(key, at, end);
  }

  /** Does one chunk of the open round. Returns a measure of the work, or 0 if none was left. */
  processNextChunk(): number {
    const { control, counts, chunkWords, marked } = this.#bitmaps;
    let taskIndex;
    do {
      taskIndex = Atomics.load(control, NEXT_TASK_INDEX);
      if (taskIndex === Atomics.load(control, TASK_COUNT)) return 0;
    } while (
      Atomics.compareExchange(control, NEXT_TASK_INDEX, taskIndex, taskIndex + 1) !== taskIndex
    );

    const chunk = taskIndex % counts.length;
    const from = chunk * chunkWords;
    const to = Math.min(from + chunkWords, marked.length);
    const isMerging = Math.floor(taskIndex / counts.length) % 2 === 1;
    const expanded = isMerging ? 0 : counts[chunk];
    if (isMerging) counts[chunk] = this.#merge(from, to);
    else if (this.#blockExpander) this.#expandBlocks(this.#blockExpander, from, to, expanded);
    else if (expanded > 0) this.#expandChunk(from, to);
    Atomics.add(control, COMPLETED_TASK_COUNT, 1);
    return expanded + (chunkWords >> 4);
  }

  #retry(key: number, at: number, end: number): number {
    if (!(end >= at)) throw createEndIndexError(end);
    const larger = createKeyBuffer(this.#packing.size, 2 * end);
    larger.set(this.out);
    this.out = larger;
    return this.expand(key, at);
  }

  #expandBlocks(expander: BlockExpander, from: number, to: number, frontierCount: number): void {
    const { control, frontier, marked } = this.#bitmaps;
    const endKey = Math.min(32 * to, this.#packing.size);
    if (control[IS_BOTTOM_UP])
      expander.expandBottomUp(marked, 32 * from, endKey, this.#threadBitmap);
    else if (frontierCount > 0)
      expander.expandTopDown(frontier, 32 * from, endKey, this.#threadBitmap);
  }

  #expandChunk(from: number, to: number): void {
    for (let word = from; word < to; word += RUN_WORDS) {
      this.#setThreadBits(this.#expandWords(word, Math.min(word + RUN_WORDS, to)));
    }
  }

  #expandWords(from: number, to: number): number {
    const { frontier } = this.#bitmaps;
    let at = 0;
    for (let word = from; word < to; word++) {
      for (let bits = frontier[word]; bits !== 0; bits = clearLowestBit(bits)) {
        at = this.expand(word * 32 + getLowestBitIndex(bits), at);
      }
    }
    return at;
  }

  #setThreadBits(count: number): void {
    const { out } = this;
    const { size } = this.#packing;
    const threadBitmap = this.#threadBitmap;
    for (let index = 0; index < count; index++) {
      const key = out[index];
      if (!(key >= 0 && key < size)) throw createKeyRangeError(key, size);
      threadBitmap[(key / 32) | 0] |= 1 << key;
    }
  }

  /** Thread bitmaps are never cleared: what earlier layers left in them is marked, and so is masked out. */
  #merge(from: number, to: number): number {
    const { marked, frontier, threadBitmaps, control } = this.#bitmaps;
    const [union] = threadBitmaps;
    for (let index = 1; index < control[ACTIVE_THREAD_COUNT]; index++) {
      const threadBitmap = threadBitmaps[index];
      for (let word = from; word < to; word++) union[word] |= threadBitmap[word];
    }
    let count = 0;
    for (let word = from; word < to; word++) {
      const old = marked[word];
      const newBits = union[word] & ~old;
      frontier[word] = newBits;

      if (newBits === 0) continue;
      marked[word] = old | newBits;
      count += countBits(newBits);
    }
    return count;
  }
}
