import { flattenRows } from "./_shape.ts";
import type { Tiles } from "./input.ts";

/** Returns the reason that `goal` is unreachable from `board`, or undefined if it is reachable. */
export function getUnsolvableReason(board: Tiles, goal: Tiles): string | undefined {
  const [from, to] = [flattenRows(board), flattenRows(goal)];
  const columnCount = board[0].length;
  if (board.length === 1 || columnCount === 1) {
    const isInOrder = from.filter(Boolean).join() === to.filter(Boolean).join();
    return isInOrder
      ? undefined
      : "tiles in a single line keep their order, and the goal's order is another";
  }
  // Each move flips both the permutation's parity and the parity of the blank's coordinate sum.
  const getCoordinateSum = (cell: number) => Math.floor(cell / columnCount) + (cell % columnCount);
  let parity = getCoordinateSum(from.indexOf(0)) + getCoordinateSum(to.indexOf(0));
  for (let cell = 0; cell < from.length; cell++) {
    if (from[cell] === to[cell]) continue;
    from[from.indexOf(to[cell])] = from[cell];
    from[cell] = to[cell];
    parity++;
  }
  return parity % 2 === 0
    ? undefined
    : "the board has the wrong parity; swapping any two tiles would make it solvable";
}
