import { allocateWords, growArray } from "../model/memory.ts";
import { NONE } from "../storage/marked_map.ts";
import type { PathDistances } from "./path_distances.ts";
import { isSameMove } from "./repeated_move.ts";

/** Selects the distinct moves of a batch that may be on a shortest path. */
export class MoveFilter<State> {
  /** After `select`: the id of each entry of the batch. */
  ids: Int32Array = new Int32Array(16);
  readonly #distances: PathDistances<State>;
  /** For each id, 1 while `select` has a move to it. */
  readonly #isSelected: Uint8Array;

  constructor(distances: PathDistances<State>) {
    this.#distances = distances;
    this.#isSelected = new Uint8Array(
      allocateWords((distances.space.store.queue.count >> 2) + 1).buffer,
    );
  }

  /** Returns the indexes of the moves from a state at `parentDistance`. Without one, the batch is the starts. */
  select(parentDistance?: number): number[] {
    const { space } = this.#distances;
    const { batch } = space.expander;
    if (batch.count > this.ids.length) this.ids = growArray(this.ids, 0, batch.count);
    const { ids } = this;
    const isSelected = this.#isSelected;
    space.store.markedMap.findAll(batch, ids);
    const indexes: number[] = [];
    for (let index = 0; index < batch.count; index++) {
      const id = ids[index];
      if (id === NONE || !this.#distances.hasDistance(id, this.getDistance(index, parentDistance)))
        continue;
      if (
        isSelected[id] &&
        indexes.findLast((other) => ids[other] === id && isSameMove(space, other, index)) !==
          undefined
      )
        continue;
      isSelected[id] = 1;
      indexes.push(index);
    }
    for (const index of indexes) isSelected[ids[index]] = 0;
    return indexes;
  }

  /** Returns the distance at which the batch's move at `index` reaches its state. */
  getDistance(index: number, parentDistance?: number): number {
    return parentDistance === undefined
      ? 0
      : parentDistance + this.#distances.space.expander.batch.getCost(index);
  }
}
