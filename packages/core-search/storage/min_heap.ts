import { growArray, growFloats } from "../model/memory.ts";

/** A 4-ary min-heap of ids. It has half the levels of a binary heap, and siblings share a cache line. */
export class MinHeap {
  size = 0;
  /** The slots from `size` on that `pop` reads as siblings hold `Infinity`. */
  #priorities: Float64Array = new Float64Array(8).fill(Infinity);
  #ids: Int32Array = new Int32Array(8);

  /** `Infinity` if the heap is empty. */
  get minPriority(): number {
    return this.#priorities[0];
  }

  /** The heap must not be empty. */
  get minId(): number {
    return this.#ids[0];
  }

  /** O(log n). */
  push(id: number, priority: number): void {
    let index = this.size++;
    if (index + 4 > this.#priorities.length) this.#grow();
    const priorities = this.#priorities;
    const ids = this.#ids;
    priorities[index + 3] = Infinity;
    while (index > 0) {
      const parent = (index - 1) >> 2;
      if (priorities[parent] <= priority) break;
      priorities[index] = priorities[parent];
      ids[index] = ids[parent];
      index = parent;
    }
    priorities[index] = priority;
    ids[index] = id;
  }

  /** Removes and returns `minId`. O(log n). */
  pop(): number {
    const priorities = this.#priorities;
    const ids = this.#ids;
    const minId = ids[0];
    const size = --this.size;
    const priority = priorities[size];
    priorities[size] = Infinity;
    if (size === 0) return minId;
    let index = 0;
    for (let first = 1; first < size; first = 4 * index + 1) {
      // A tournament by arithmetic, since branches on these comparisons are unpredictable.
      const left = first + Number(priorities[first + 1] < priorities[first]);
      const right = first + 2 + Number(priorities[first + 3] < priorities[first + 2]);
      const child = left + ((right - left) & -Number(priorities[right] < priorities[left]));
      if (priorities[child] >= priority) break;
      priorities[index] = priorities[child];
      ids[index] = ids[child];
      index = child;
    }
    priorities[index] = priority;
    ids[index] = ids[size];
    return minId;
  }

  #grow(): void {
    const { length } = this.#priorities;
    this.#priorities = growFloats(this.#priorities, length, length + 1);
    this.#ids = growArray(this.#ids, length, this.#priorities.length);
  }
}
