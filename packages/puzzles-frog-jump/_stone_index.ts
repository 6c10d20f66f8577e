import { upperBound } from "@breadthwise/core-search/internal";

/**
 * Computes an upper bound on the length of a jump to each stone, by relaxing the rules to allow any
 * shorter jump. It is 0 for the first stone and for a stone that no earlier stone can reach.
 */
function computeMaxJumps(stones: Float64Array): Int32Array {
  const maxJumps = new Int32Array(stones.length);
  for (let from = 0, to = 1; to < stones.length; to++) {
    while (stones[to] - stones[from] > maxJumps[from] + 1) from++;
    maxJumps[to] = stones[to] - stones[from];
  }
  return maxJumps;
}

/**
 * An index from position to stone. The reachable range is divided into equal buckets, up to four
 * per stone, so a lookup is one read and a binary search over about two stones.
 */
export class StoneIndex {
  readonly stones: Float64Array;
  /** By stone index, an upper bound on the length of a jump to it. */
  readonly maxJumps: Int32Array;
  /** The index of the first stone after a gap that no jump can span, or `stones.length`. */
  readonly firstUnreachableIndex: number;
  /** The index of the first stone in or after each bucket. The last bucket is unbounded. */
  readonly #bucketStarts: Int32Array;
  readonly #bucketsPerUnit: number;

  constructor(stones: Float64Array) {
    this.maxJumps = computeMaxJumps(stones);
    const gapIndex = this.maxJumps.indexOf(0, 1);
    const firstUnreachableIndex = gapIndex < 0 ? stones.length : gapIndex;
    const span = stones[firstUnreachableIndex - 1] - stones[0] + 1;
    const bucketCount = Math.min(span, 4 * firstUnreachableIndex);
    this.stones = stones;
    this.firstUnreachableIndex = firstUnreachableIndex;
    this.#bucketsPerUnit = bucketCount / span;
    const bucketStarts = (this.#bucketStarts = new Int32Array(bucketCount + 2));
    let bucket = 0;
    for (let index = 0; index < firstUnreachableIndex; index++) {
      for (const stoneBucket = this.#getBucket(stones[index]); bucket <= stoneBucket;)
        bucketStarts[bucket++] = index;
    }
    bucketStarts.fill(firstUnreachableIndex, bucket);
    bucketStarts[bucketCount + 1] = stones.length;
  }

  /**
   * Returns the index of the first stone at or after `position`. Requires `position >= stones[0]`.
   */
  lowerBound(position: number): number {
    const bucket = this.#getBucket(position);
    // Stones are integers, so the first at or after `position` is the first above `position - 1`.
    return upperBound(
      this.stones,
      position - 1,
      this.#bucketStarts[bucket],
      this.#bucketStarts[bucket + 1],
    );
  }

  /** The index of the stone at a position, or -1. */
  indexOf(position: number): number {
    const index = position >= this.stones[0] ? this.lowerBound(position) : 0;
    return this.stones[index] === position ? index : -1;
  }

  #getBucket(position: number): number {
    const bucket = (position - this.stones[0]) * this.#bucketsPerUnit;
    const lastBucket = this.#bucketStarts.length - 2;
    return bucket < lastBucket ? bucket | 0 : lastBucket;
  }
}
