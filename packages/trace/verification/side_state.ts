import { Int32List } from "@breadthwise/core-search/internal";
import type { KeyedState } from "./keyed_state.ts";
import { MarkedStates } from "./marked_states.ts";

/** One side of a breadth-first pass, whose queue is the ids from `head` on. */
export class SideState extends MarkedStates {
  readonly depths: Int32List = new Int32List();

  override getDistance(id: number): number {
    return this.depths.get(id);
  }

  enqueue(keyedState: KeyedState, depth: number, line: number): void {
    this.addToQueue(keyedState, line);
    if (depth === this.layerSizes.length) this.lastLayer = [];
    this.lastLayer.push(keyedState);
    this.depths.push(depth);
    this.layerSizes[depth] = (this.layerSizes[depth] ?? 0) + 1;
  }

  dequeue(): KeyedState {
    return this.removeFromQueue(this.head++);
  }
}
