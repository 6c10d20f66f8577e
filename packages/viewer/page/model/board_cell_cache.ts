import { Int32List } from "@breadthwise/core-search/internal";
import type { MarkedCells } from "./marked_cells.ts";
import type { PuzzleAdapter } from "./puzzle_adapter.ts";
import type { SideView } from "./side_view.ts";
import type { SnapshotView } from "./snapshot_view.ts";
import type { StatePath } from "./state_path.ts";
import type { StateRef } from "./state_ref.ts";

/** Caches the board cell of each marked state, so that a redraw reads one flat array per side. */
export class BoardCellCache {
  readonly #adapter: PuzzleAdapter;
  readonly #cellLists = new Map<string, Int32List>();

  constructor(adapter: PuzzleAdapter) {
    this.#adapter = adapter;
  }

  getMarkedCells(snapshotView: SnapshotView): MarkedCells[] {
    return snapshotView.sides.map((side) => {
      const { name, storedCount: count, head, layerStarts, queuedIds } = side;
      return {
        side: name,
        cells: this.#getSideCells(snapshotView, side),
        count,
        head,
        layerStarts,
        costs: queuedIds && {
          queuedIds: new Set(queuedIds),
          getDistance: (id) => side.getDepth(id),
        },
      };
    });
  }

  /** Returns the cell of each state of `path`. */
  getPathCells(snapshotView: SnapshotView, path: StatePath): number[] {
    const cells = Object.fromEntries(
      this.getMarkedCells(snapshotView).map((sideCells) => [sideCells.side, sideCells.cells]),
    );
    return Array.from({ length: path.length }, (_, index) => {
      const ref = path.getRef(index);
      return ref ? cells[ref.side].get(ref.id) : this.#getCell(path.getState(index));
    });
  }

  /** Returns the first marked state on `cell` or, with costs, the last, which is not replaced. */
  findState(snapshotView: SnapshotView, cell: number): StateRef | undefined {
    for (const { side, cells, count, costs } of this.getMarkedCells(snapshotView)) {
      const markedCells = cells.toView().subarray(0, count);
      const id = costs ? markedCells.lastIndexOf(cell) : markedCells.indexOf(cell);
      if (id >= 0) return { side, id };
    }
    return undefined;
  }

  #getCell(state: unknown): number {
    const picture = this.#adapter.paint(state);
    return picture.kind === "board" ? picture.cell : -1;
  }

  #getSideCells({ snapshot: { pass } }: SnapshotView, side: SideView): Int32List {
    const cells = this.#cellLists.getOrInsertComputed(
      `${pass} ${side.name}`,
      () => new Int32List(),
    );
    while (cells.length < side.storedCount) cells.push(this.#getCell(side.getState(cells.length)));
    return cells;
  }
}
