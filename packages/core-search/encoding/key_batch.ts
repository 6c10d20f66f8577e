import { AllocationError, areWordsEqual, growArray, growFloats } from "../model/memory.ts";

/** A batch takes no further parent once it holds this many words. */
export const BATCH_WORDS = 1024;

const NO_COSTS = new Float64Array(0);

/**
 * The keys of the children of consecutive queued states: what an expander gives to a store.
 *
 *     keys    | child | child | child | child | child |
 *     steps   | 1     | 0     | 2     | 0     | 0     |    the increment of the parent's id
 *
 * Steps let the marked map follow the parent by addition, with no branch to mispredict.
 */
export class KeyBatch {
  /** The words in a key, or 0 if that varies. */
  readonly width: number;
  /** V8 allocates up to 16 words on its heap, which is far faster for a small search. */
  keys: Int32Array = new Int32Array(16);
  /** Indexed like `keys`. Whatever reads a step resets it to 0. */
  steps: Int32Array = new Int32Array(16);
  /** Where each key starts, and the last one ends, when keys vary in length. */
  offsets: Int32Array = new Int32Array(16);
  /** For plain states, the object of each key. */
  states: unknown[] = [];
  /** The cost of the move to each key. Empty unless the expander gives costs. */
  costs: Float64Array = NO_COSTS;
  /** The label of each edge, after `expandState` on a problem with `edges`. */
  labels: (string | undefined)[] | undefined = undefined;
  /** The number of words in use. */
  length = 0;
  /** The number of keys. */
  count = 0;
  /** The id before that of the first parent. */
  parent = -1;
  readonly maxWords: number;

  constructor(maxBytes: number, width: number = 0) {
    this.width = width;
    this.maxWords = Math.min(Math.max(maxBytes / 16, 2 ** 16), 2 ** 27);
  }

  /** Empties the batch, for children of the states from `firstParent` on; 0 also suits roots. */
  reset(firstParent: number): void {
    this.length = 0;
    this.count = 0;
    this.parent = firstParent - 1;
  }

  /** Grows the capacity to at least `wordCount + 1` words, and keeps the content. */
  reserve(wordCount: number): void {
    if (wordCount > this.maxWords) {
      throw new AllocationError(
        `Cannot expand state: children need ${wordCount} words, maxBytes allows ${this.maxWords}`,
        { limit: "maxBytes" },
      );
    }
    if (wordCount < this.keys.length) return;
    this.keys = growArray(this.keys, this.keys.length, wordCount + 1);
    this.steps = growArray(this.steps, this.length + 1, this.keys.length);
  }

  /** Returns `costs`, with a capacity of at least `count`. */
  reserveCosts(count: number): Float64Array {
    const { costs } = this;
    return count <= costs.length ? costs : (this.costs = growFloats(costs, costs.length, count));
  }

  /** Returns the cost of the move to the key at `index`. */
  getCost(index: number): number {
    return this.costs === NO_COSTS ? 1 : this.costs[index];
  }

  /** Ends a key of varying length at word `end`. */
  endKey(end: number): void {
    const count = ++this.count;
    if (count === this.offsets.length) this.offsets = growArray(this.offsets, count, count + 1);
    this.offsets[count] = this.length = end;
  }

  /** Where the key at `index` starts in `keys`. */
  getOffset(index: number): number {
    return this.width === 0 ? this.offsets[index] : index * this.width;
  }

  /** Whether the key at `index` is the one at `keys[from]`. No key is a prefix of another. */
  hasKeyAt(index: number, keys: Int32Array, from: number): boolean {
    const offset = this.getOffset(index);
    return areWordsEqual(this.keys, offset, keys, from, this.getOffset(index + 1) - offset);
  }

  /** Returns the index of the first cheapest move to the key at `keys[from]`, or -1. */
  findKey(keys: Int32Array, from: number): number {
    const { costs } = this;
    let cheapest = -1;
    for (let index = 0; index < this.count; index++) {
      if (!this.hasKeyAt(index, keys, from)) continue;
      if (costs === NO_COSTS) return index;
      if (cheapest < 0 || costs[index] < costs[cheapest]) cheapest = index;
    }
    return cheapest;
  }
}
