import { getFieldShift } from "./_bit_field_packing.ts";
import type { LowerBound } from "./_pattern_bound.ts";
import type { Shape } from "./_shape.ts";

/** The maximum line length for a one-word bit set. Conflicts in longer lines are ignored. */
const MAX_LINE_LENGTH = 31;

/**
 * Creates the linear-conflict bound: the Manhattan distance, plus two moves for each tile in its
 * goal row or column that is outside the line's longest increasing subsequence. The subsequence is
 * found by patience sorting, with a bit for the top of each pile. `goal` is the tile of each cell.
 */
export function createConflictBound(
  { rowCount, columnCount, cellCount }: Shape,
  goal: readonly number[],
): LowerBound {
  const shift = getFieldShift(cellCount);
  const mask = (1 << (1 << shift)) - 1;
  const goalRows = Int32Array.from(goal, (_, tile) => Math.floor(goal.indexOf(tile) / columnCount));
  const goalColumns = Int32Array.from(goal, (_, tile) => goal.indexOf(tile) % columnCount);
  /** The bit set of pile tops for each column, then for the current row. */
  const pileTops = new Int32Array(columnCount + 1);

  /** Adds `goalIndex` to the piles of `line`, and returns the increase in the bound. */
  const addToPiles = (line: number, goalIndex: number) => {
    const higherTops = pileTops[line] & (-1 << goalIndex);
    pileTops[line] ^= (higherTops & -higherTops) | (1 << goalIndex);
    return higherTops === 0 ? 0 : 2;
  };

  return (keys, from) => {
    let moves = 0;
    for (let column = 0; column < columnCount; column++) pileTops[column] = 0;
    for (let row = 0, bit = 0; row < rowCount; row++) {
      pileTops[columnCount] = 0;
      for (let column = 0; column < columnCount; column++, bit += 1 << shift) {
        const tile = (keys[from + (bit >> 5)] >> bit) & mask;
        if (tile === 0) continue;
        const goalRow = goalRows[tile];
        const goalColumn = goalColumns[tile];
        moves += Math.abs(goalRow - row) + Math.abs(goalColumn - column);
        if (goalRow === row && columnCount <= MAX_LINE_LENGTH)
          moves += addToPiles(columnCount, goalColumn);
        if (goalColumn === column && rowCount <= MAX_LINE_LENGTH)
          moves += addToPiles(column, goalRow);
      }
    }
    return moves;
  };
}
