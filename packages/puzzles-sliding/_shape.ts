/** The dimensions and cell adjacency of a board. Cells are numbered in row-major order. */
export class Shape {
  readonly rowCount: number;
  readonly columnCount: number;
  readonly cellCount: number;
  /**
   * Adjacency lists in CSR form, indexed by `neighbourOffsets`. Order: above, below, left, right.
   */
  readonly neighbours: Int32Array;
  readonly neighbourOffsets: Int32Array;

  constructor(rowCount: number, columnCount: number) {
    this.rowCount = rowCount;
    this.columnCount = columnCount;
    this.cellCount = rowCount * columnCount;
    const neighbours = [];
    this.neighbourOffsets = new Int32Array(this.cellCount + 1);
    for (let cell = 0; cell < this.cellCount; cell++) {
      if (cell >= columnCount) neighbours.push(cell - columnCount);
      if (cell + columnCount < this.cellCount) neighbours.push(cell + columnCount);
      if (cell % columnCount > 0) neighbours.push(cell - 1);
      if (cell % columnCount < columnCount - 1) neighbours.push(cell + 1);
      this.neighbourOffsets[cell + 1] = neighbours.length;
    }
    this.neighbours = Int32Array.from(neighbours);
  }

  /** Returns the Manhattan distance between two cells. */
  getDistance(from: number, to: number): number {
    const { columnCount } = this;
    return (
      Math.abs(Math.floor(from / columnCount) - Math.floor(to / columnCount)) +
      Math.abs((from % columnCount) - (to % columnCount))
    );
  }
}

/** Flattens `rows`. `Array.prototype.flat` is many times slower. */
export function flattenRows(rows: readonly (readonly number[])[]): number[] {
  return ([] as number[]).concat(...rows);
}
