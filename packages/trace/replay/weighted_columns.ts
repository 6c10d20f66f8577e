import { Int32List } from "@breadthwise/core-search/internal";

/** The columns that only format 2 has, for one side. An index counts its enqueues over all passes. */
export class WeightedColumns {
  readonly distances: number[] = [];
  /** The position of each enqueue with `replaces`, and the id that it replaces. */
  readonly replacementPositions: Int32List = new Int32List();
  readonly #replacedIds = new Int32List();
  /** By index, the position of the first event that dequeues or replaces the entry, or 0. */
  readonly #removalPositions: number[] = [];

  enqueue(distance: number): void {
    this.distances.push(distance);
    this.#removalPositions.push(0);
  }

  addReplacement(position: number, replacedId: number): void {
    this.replacementPositions.push(position);
    this.#replacedIds.push(replacedId);
  }

  /** Returns the `replaces` of the enqueue at `position`. */
  getReplacedId(position: number): number | undefined {
    const index = this.replacementPositions.findSorted(position);
    return index < 0 ? undefined : this.#replacedIds.get(index);
  }

  removeFromQueue(index: number, position: number): void {
    this.#removalPositions[index] ||= position;
  }

  /** Whether the entry at `index` is dequeued or replaced within the first `position` events. */
  isRemoved(index: number, position: number): boolean {
    const removalPosition = this.#removalPositions[index];
    return removalPosition > 0 && removalPosition <= position;
  }
}
