// The circular array of buckets in Dial's algorithm.
import { Int32List } from "../model/int32_list.ts";

/** The priorities in a ring must span fewer integers than this. */
export const RING_SIZE = 4096;
const RING_MASK = RING_SIZE - 1;

/** A list of ids for each integer priority, with a bit for each list that is not empty. */
export class BucketRing {
  /** `Infinity` if the ring is empty. */
  minPriority: number = Infinity;
  readonly #buckets = new Array<Int32List | undefined>(RING_SIZE);
  readonly #bits = new Int32Array(RING_SIZE / 32);
  readonly #spareBuckets: Int32List[] = [];
  #bucketCount = 0;

  /** O(1). */
  push(id: number, priority: number): void {
    (this.#buckets[priority & RING_MASK] ?? this.#addBucket(priority)).push(id);
  }

  /** Removes and returns the bucket of `minPriority`. The ring takes `spareBucket` for later use. */
  popBucket(spareBucket: Int32List): Int32List {
    const index = this.minPriority & RING_MASK;
    const bucket = this.#buckets[index]!;
    this.#buckets[index] = undefined;
    this.#bits[index >> 5] &= ~(1 << index);
    spareBucket.length = 0;
    this.#spareBuckets.push(spareBucket);
    this.minPriority += --this.#bucketCount > 0 ? this.#countEmptyBuckets(index) : Infinity;
    return bucket;
  }

  #addBucket(priority: number): Int32List {
    const index = priority & RING_MASK;
    this.#bits[index >> 5] |= 1 << index;
    this.#bucketCount++;
    if (priority < this.minPriority) this.minPriority = priority;
    return (this.#buckets[index] = this.#spareBuckets.pop() ?? new Int32List());
  }

  /** Counts the consecutive empty buckets from `from` on. Some bucket must not be empty. */
  #countEmptyBuckets(from: number): number {
    for (let index = from; ; index = (index | 31) + 1) {
      const bits = this.#bits[(index & RING_MASK) >> 5] >>> index;
      if (bits !== 0) return index - from + 31 - Math.clz32(bits & -bits);
    }
  }
}
