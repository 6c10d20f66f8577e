import type { SideName } from "@breadthwise/core-search";
import type { Int32List } from "@breadthwise/core-search/internal";

/** The cell of each state that one side has marked, by id. Ids from `head` on are queued. */
export interface MarkedCells {
  readonly side: SideName;
  /** Shared between snapshots: only the first `count` elements belong to this one. */
  readonly cells: Int32List;
  readonly count: number;
  readonly head: number;
  /** The first id of each depth. */
  readonly layerStarts: readonly number[];
  /** With costs, these apply in place of `head` and the depths. A cell's highest id is its current one. */
  readonly costs?: { readonly queuedIds: ReadonlySet<number>; getDistance(id: number): number };
}

export function isQueued({ head, costs }: MarkedCells, id: number): boolean {
  return costs ? costs.queuedIds.has(id) : id >= head;
}
