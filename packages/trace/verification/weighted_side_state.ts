import { areDistancesEqual, MinHeap } from "@breadthwise/core-search/internal";
import type { KeyedState } from "./keyed_state.ts";
import { MarkedStates } from "./marked_states.ts";

/** One side of a pass with costs. An id is one entry of the queue, so a state may have several. */
export class WeightedSideState extends MarkedStates {
  /** The distance of the first state of each layer. */
  readonly layerDistances: number[] = [];
  readonly #distances: number[] = [];
  /** It keeps dequeued and replaced ids until they reach the top. */
  readonly #heap = new MinHeap();

  override getDistance(id: number): number {
    return this.#distances[id];
  }

  /** The queued id with the lowest estimate. Amortized O(log n). */
  get minQueuedId(): number | undefined {
    const heap = this.#heap;
    while (heap.size > 0 && !this.isQueued(heap.minId)) heap.pop();
    return heap.size > 0 ? heap.minId : undefined;
  }

  /** The lowest estimate in the queue, or `Infinity`. */
  get minEstimate(): number {
    return this.minQueuedId === undefined ? Infinity : this.#heap.minPriority;
  }

  isReplaced(id: number): boolean {
    return this.getId(this.getKey(id)) !== id;
  }

  /** `estimate` is `distance`, plus the lower bound in A*. */
  enqueue(keyedState: KeyedState, distance: number, estimate: number, line: number): void {
    const replacedId = this.getId(keyedState.key);
    if (replacedId !== undefined) this.removeFromQueue(replacedId);
    this.#heap.push(this.tail, estimate);
    this.#distances.push(distance);
    this.addToQueue(keyedState, line);
  }

  dequeue(id: number): KeyedState {
    const keyedState = this.removeFromQueue(id);
    const { layerDistances, layerSizes } = this;
    const distance = this.#distances[id];
    if (this.head++ === 0 || !areDistancesEqual(distance, layerDistances.at(-1)!)) {
      layerDistances.push(distance);
      layerSizes.push(0);
      this.lastLayer = [];
    }
    layerSizes[layerSizes.length - 1]++;
    this.lastLayer.push(keyedState);
    return keyedState;
  }
}
