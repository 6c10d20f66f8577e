import { getTolerance } from "../model/costs.ts";
import { NONE } from "./marked_map.ts";
import { MinHeap } from "./min_heap.ts";
import { PriorityQueue } from "./priority_queue.ts";

/**
 * The queue of A*, by distance plus lower bound. A layer is last in, first out, so that ties go to the
 * deeper state. An inconsistent bound can put a state below the current layer. Those states come first,
 * in order of distance, which is Martelli's algorithm B: it avoids exponentially many expansions.
 */
export class AStarQueue extends PriorityQueue {
  readonly #belowLayer = new MinHeap();

  override get byteLength(): number {
    return super.byteLength + 12 * this.#belowLayer.size;
  }

  /** `bound` must be finite. */
  pushBounded(id: number, distance: number, bound: number): void {
    const priority = Math.min(distance + bound, Number.MAX_VALUE);
    if (priority < this.priority - getTolerance(this.priority)) this.#belowLayer.push(id, distance);
    else this.push(id, priority);
  }

  override peek(): number {
    if (this.#belowLayer.size > 0) return this.#belowLayer.minId;
    return this.layer.length > 0 ? this.layer.get(this.layer.length - 1) : NONE;
  }

  override pop(): void {
    if (this.#belowLayer.size > 0) this.#belowLayer.pop();
    else this.layer.length--;
  }
}
