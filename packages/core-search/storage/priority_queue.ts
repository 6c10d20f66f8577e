import { getTolerance } from "../model/costs.ts";
import { Int32List } from "../model/int32_list.ts";
import { BucketRing, RING_SIZE } from "./bucket_ring.ts";
import { NONE } from "./marked_map.ts";
import { MinHeap } from "./min_heap.ts";

/** An entry costs at most this much: in the heap, a priority and an id. */
const ENTRY_BYTES = 12;
/** Up to this priority, consecutive integers are distinct, and have distinct buckets. */
const MAX_BUCKET_PRIORITY = 2 ** 52;

/**
 * A monotone priority queue of ids, read a layer at a time: first in, first out among the entries whose
 * priorities tie. An integer priority near the current one goes to a bucket, and any other to a heap,
 * so memory does not depend on the size of the costs. There is no decrease-key: push the id again.
 */
export class PriorityQueue {
  /** The priority of the current layer; `Infinity` once the queue is exhausted. */
  priority = 0;
  protected layer: Int32List = new Int32List();
  /** The highest priority that ties with the current layer's. */
  #maxTiedPriority = 0;
  #head = 0;
  /** The number of entries in the ring and the heap. */
  #laterCount = 0;
  #ring: BucketRing | undefined;
  readonly #heap = new MinHeap();

  get byteLength(): number {
    return ENTRY_BYTES * (this.#laterCount + this.layer.length);
  }

  /** `priority` must be finite. One below the current layer's joins that layer. */
  push(id: number, priority: number): void {
    if (priority <= this.#maxTiedPriority) return this.layer.push(id);
    this.#laterCount++;
    if (
      priority - this.priority < RING_SIZE &&
      Number.isInteger(priority) &&
      priority < MAX_BUCKET_PRIORITY
    )
      (this.#ring ??= new BucketRing()).push(id, priority);
    else this.#heap.push(id, priority);
  }

  /** Returns the next id of the current layer, or `NONE`. */
  peek(): number {
    return this.#head < this.layer.length ? this.layer.get(this.#head) : NONE;
  }

  /** Removes the id that `peek` returned. */
  pop(): void {
    this.#head++;
  }

  /** Moves on to the next layer. The current one must be empty. */
  advance(): void {
    const heap = this.#heap;
    const ring = this.#ring;
    const bucketPriority = ring === undefined ? Infinity : ring.minPriority;
    const priority = (this.priority =
      bucketPriority < heap.minPriority ? bucketPriority : heap.minPriority);
    const maxTiedPriority = (this.#maxTiedPriority = priority + getTolerance(priority));
    this.#head = this.layer.length = 0;
    if (priority === Infinity) return;
    if (bucketPriority <= maxTiedPriority) this.layer = ring!.popBucket(this.layer);
    while (heap.minPriority <= maxTiedPriority) this.layer.push(heap.pop());
    this.#laterCount -= this.layer.length;
  }
}
