// Level-synchronous breadth-first search over bitmaps, on one thread or several.
import { createKeyRangeError, validateKey } from "../encoding/packed_keys.ts";
import { prefersBottomUp } from "../expansion/block_expander.ts";
import { ChunkProcessor } from "../expansion/chunk_processor.ts";
import type { Observer } from "../model/observer.ts";
import type { DensePacking } from "../model/problem.ts";
import type { SearchContext, Work } from "../runtime/search_context.ts";
import {
  ACTIVE_THREAD_COUNT,
  type Bitmaps,
  COMPLETED_TASK_COUNT,
  createBitmaps,
  getFrontierKeys,
  IS_BOTTOM_UP,
  TASK_COUNT,
} from "../storage/bitmaps.ts";

/** Other threads that can process chunks of the bitmaps. */
export interface WorkerPool {
  /** The maximum number of threads, the caller's included. */
  readonly maxThreads: number;
  /** Starts a worker for each thread bitmap but the first. */
  startWorkers(bitmaps: Bitmaps): void;
  /** Throws the error of a worker that has failed. */
  throwIfFailed(): void;
}

/** Smaller spaces gain nothing from bitmaps. */
const MIN_KEY_COUNT = 2 ** 16;
/** Larger ones have more words than a 32-bit index can address. */
const MAX_KEY_COUNT = 2 ** 36;
/** A layer with less than one key in this many is kept as a list: a scan would mostly read zeros. */
const SPARSE_LAYER_RATIO = 1024;
/** Workers start at the first layer of this many states. */
const MIN_PARALLEL_LAYER_SIZE = 2 ** 18;
/** The bytes of a layer's count in the result, with that list's spare capacity. */
const LAYER_BYTES = 32;

/** Returns the size of the bitmaps for `keyCount` keys; `Infinity` if bitmaps do not suit that many. */
export function getBitmapBytes(keyCount: number | undefined, threadCount: number): number {
  if (keyCount === undefined || keyCount < MIN_KEY_COUNT || keyCount > MAX_KEY_COUNT)
    return Infinity;
  return Math.ceil(((2 + threadCount) * keyCount) / 8);
}

interface BitmapSearchOptions<State> {
  readonly observer?: Observer<State>;
  readonly pool?: WorkerPool;
  readonly threadCount: number;
}

/** Explores dense keys with bitmaps as marked map and queue: 3 bits a key, and 1 for each further thread. */
export class BitmapSearch<State> {
  readonly layers: number[] = [];
  /** The first keys of the last complete layer. */
  sampleKeys: number[] = [];
  readonly #packing: DensePacking<State>;
  readonly #context: SearchContext;
  readonly #options: BitmapSearchOptions<State>;
  readonly #bitmaps: Bitmaps;
  readonly #processor: ChunkProcessor;
  #unmarkedCount: number;

  constructor(
    packing: DensePacking<State>,
    context: SearchContext,
    options: BitmapSearchOptions<State>,
  ) {
    this.#packing = packing;
    this.#context = context;
    this.#options = options;
    this.#unmarkedCount = packing.size;
    this.#bitmaps = createBitmaps(packing.size, options.threadCount);
    this.#processor = new ChunkProcessor(packing, this.#bitmaps, 0);
  }

  *run(starts: readonly State[], sampleSize: number): Work<void> {
    const context = this.#context;
    const packing = this.#packing;
    const bitmaps = this.#bitmaps;
    this.#options.observer?.start?.({ strategy: "one-way" });
    const startKeys = starts.map((state) => validateKey(packing.encode(state), packing.size));
    /** The frontier, while it is sparse. */
    let list: number[] | undefined = [];
    this.#appendUnmarked(startKeys, startKeys.length, list);
    for (let size = list.length; size > 0;) {
      if (!this.#completeLayer(size)) yield;
      this.sampleKeys = list?.slice(0, sampleSize) ?? getFrontierKeys(bitmaps, sampleSize);
      if (!context.checkDepth()) yield;
      const expandedCount = size;
      if (size * SPARSE_LAYER_RATIO < packing.size) {
        list = yield* this.#expandSparseLayer(list ?? getFrontierKeys(bitmaps, size));
        size = list.length;
      } else {
        if (list) this.#setFrontier(list);
        list = undefined;
        size = yield* this.#expandDenseLayer(size);
      }
      context.expanded += expandedCount;
    }
  }

  /** Records a layer. Returns false if a limit stops the search first. */
  #completeLayer(size: number): boolean {
    const context = this.#context;
    if (context.reason || context.addMarked(size) < size) return false;
    if (!context.checkMemory(this.layers.length * LAYER_BYTES)) return false;
    this.#unmarkedCount -= size;
    context.depth = this.layers.push(size) - 1;
    this.#options.observer?.layerComplete?.("forward", context.depth, size);
    return true;
  }

  #appendUnmarked(keys: ArrayLike<number>, count: number, list: number[]): void {
    const { marked } = this.#bitmaps;
    const { size } = this.#packing;
    for (let index = 0; index < count; index++) {
      const key = keys[index];
      if (!(key >= 0 && key < size)) throw createKeyRangeError(key, size);
      const word = (key / 32) | 0;
      if ((marked[word] & (1 << key)) !== 0) continue;
      marked[word] |= 1 << key;
      list.push(key);
    }
  }

  *#expandSparseLayer(list: readonly number[]): Work<number[]> {
    const context = this.#context;
    const next: number[] = [];
    for (let head = 0; head < list.length;) {
      if (context.budget <= 0) yield;
      const expandedCount = this.#expandList(list, head, next) - head;
      context.budget -= expandedCount;
      head += expandedCount;
    }
    return next;
  }

  #expandList(list: readonly number[], head: number, next: number[]): number {
    const processor = this.#processor;
    const end = Math.min(list.length, head + this.#context.budget);
    let at = 0;
    while (head < end && at < processor.out.length / 2) at = processor.expand(list[head++], at);
    this.#appendUnmarked(processor.out, at, next);
    return head;
  }

  #setFrontier(list: readonly number[]): void {
    const { frontier, counts, chunkWords } = this.#bitmaps;
    if (counts.some((count) => count > 0)) frontier.fill(0);
    counts.fill(0);
    for (const key of list) {
      const word = (key / 32) | 0;
      frontier[word] |= 1 << key;
      counts[Math.floor(word / chunkWords)]++;
    }
  }

  *#expandDenseLayer(size: number): Work<number> {
    const context = this.#context;
    const { pool, threadCount } = this.#options;
    const { control, counts } = this.#bitmaps;
    if (size >= MIN_PARALLEL_LAYER_SIZE && control[ACTIVE_THREAD_COUNT] === 0 && threadCount > 1) {
      Atomics.store(control, ACTIVE_THREAD_COUNT, threadCount);
      pool!.startWorkers(this.#bitmaps);
    }
    const isBottomUp = prefersBottomUp(this.#packing, size, this.#unmarkedCount);
    Atomics.store(control, IS_BOTTOM_UP, Number(isBottomUp));
    for (let round = 0; round < 2; round++) {
      const taskCount = Atomics.add(control, TASK_COUNT, counts.length) + counts.length;
      if (threadCount > 1) Atomics.notify(control, TASK_COUNT);
      while (Atomics.load(control, COMPLETED_TASK_COUNT) < taskCount) {
        if (context.budget <= 0) yield;
        pool?.throwIfFailed();
        context.budget -= this.#processor.processNextChunk() || 1;
      }
    }
    return counts.reduce((sum, count) => sum + count, 0);
  }
}
