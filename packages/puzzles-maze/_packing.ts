import type { DensePacking, KeyBuffer } from "@breadthwise/core-search";
import { createCostRules } from "./_costs.ts";
import { checkSquare, type Square } from "./_grid.ts";
import type { Maze } from "./input.ts";

/**
 * Creates the packing. Children are ordered up, right, down, left, then the diagonals clockwise
 * from up-right. Every neighbour is written and `at` advances only for floor, which avoids a
 * mispredicted branch on walls.
 */
export function createPacking(maze: Maze): DensePacking<Square> {
  const { columnCount, walls, diagonal, cutCorners } = maze;
  const size = walls.length;

  /** Separate from `children`, which is then small enough for V8 to inline. */
  function writeDiagonals(key: number, column: number, out: KeyBuffer, at: number): number {
    const hasUp = key >= columnCount && (cutCorners || walls[key - columnCount] === 0);
    const hasRight = column < columnCount - 1 && (cutCorners || walls[key + 1] === 0);
    const hasDown = key < size - columnCount && (cutCorners || walls[key + columnCount] === 0);
    const hasLeft = column > 0 && (cutCorners || walls[key - 1] === 0);
    if (hasUp && hasRight) at += 1 - walls[(out[at] = key - columnCount + 1)];
    if (hasDown && hasRight) at += 1 - walls[(out[at] = key + columnCount + 1)];
    if (hasDown && hasLeft) at += 1 - walls[(out[at] = key + columnCount - 1)];
    if (hasUp && hasLeft) at += 1 - walls[(out[at] = key - columnCount - 1)];
    return at;
  }

  return {
    size,
    encode(square) {
      const [row, column] = checkSquare(square, "the square", maze);
      return row * columnCount + column;
    },
    decode: (key) => [(key / columnCount) | 0, key % columnCount],
    children(key, out, at) {
      const column = key % columnCount;
      if (key >= columnCount) at += 1 - walls[(out[at] = key - columnCount)];
      if (column < columnCount - 1) at += 1 - walls[(out[at] = key + 1)];
      if (key < size - columnCount) at += 1 - walls[(out[at] = key + columnCount)];
      if (column > 0) at += 1 - walls[(out[at] = key - 1)];
      return diagonal ? writeDiagonals(key, column, out, at) : at;
    },
    ...createCostRules(maze),
  };
}
