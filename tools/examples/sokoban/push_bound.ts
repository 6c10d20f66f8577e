import { distances } from "@breadthwise/core-search";
import type { Level, Position } from "./xsb.ts";

/**
 * Returns a `lowerBound` on the pushes. Each box must reach some target, and each target some box, even
 * with no other box in the way. It is `Infinity` if a box is where it can never be pushed to a target.
 */
export function createPushBound({ cells, steps }: Level): (position: Position) => number {
  const isFloor = (cell: number) => (cells[cell] ?? "#") !== "#";
  const listPulls = (box: number) =>
    steps
      .filter((step) => isFloor(box + step) && isFloor(box + 2 * step))
      .map((step) => box + step);
  const pushCountsByTarget = [...cells.keys()]
    .filter((cell) => cells[cell] === ".")
    .map((target) => {
      const table = distances({ start: target, children: listPulls });
      return cells.map((_, cell) => table.distanceTo(cell) ?? Infinity);
    });
  const minPushCounts = cells.map((_, cell) =>
    Math.min(...pushCountsByTarget.map((counts) => counts[cell])),
  );
  return ({ boxes }) =>
    Math.max(
      boxes.reduce((sum, box) => sum + minPushCounts[box], 0),
      pushCountsByTarget.reduce(
        (sum, counts) => sum + boxes.reduce((min, box) => Math.min(min, counts[box]), Infinity),
        0,
      ),
    );
}
