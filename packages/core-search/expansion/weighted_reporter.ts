import { growArray } from "../model/memory.ts";
import type { Observer, SideName } from "../model/observer.ts";

/** Reports one side's states to an observer, for which each enqueue of a state has a new id. */
export class WeightedReporter<State> {
  readonly #observer: Observer<State>;
  readonly #side: SideName;
  /** For each id in the store, its latest public id plus 1. */
  #publicIds: Int32Array = new Int32Array(16);
  #enqueueCount = 0;

  constructor(observer: Observer<State>, side: SideName) {
    this.#observer = observer;
    this.#side = side;
  }

  getPublicId(id: number): number {
    return this.#publicIds[id] - 1;
  }

  /** `getState` is called only if the observer has `enqueue`. */
  reportEnqueue(
    id: number,
    parent: number,
    distance: number,
    states: { getState(id: number): State },
  ): void {
    const { length } = this.#publicIds;
    if (id >= length) this.#publicIds = growArray(this.#publicIds, length, id + 1);
    const replacedId = this.getPublicId(id);
    this.#publicIds[id] = ++this.#enqueueCount;
    this.#observer.enqueue?.(
      this.#side,
      this.getPublicId(id),
      parent < 0 ? null : this.getPublicId(parent),
      distance,
      states.getState(id),
      replacedId < 0 ? undefined : replacedId,
    );
  }

  reportDequeue(id: number): void {
    this.#observer.dequeue?.(this.#side, this.getPublicId(id));
  }
}
