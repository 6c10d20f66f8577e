import type { NamedPermutation } from "../input.ts";
import { range } from "./random_puzzles.ts";

/** The prefix reversals of `count` pancakes. */
export function createPancakes(count: number): NamedPermutation[] {
  return range(count - 1).map((index) => ({
    name: `f${index + 2}`,
    permutation: range(count).map((position) =>
      position < index + 2 ? index + 1 - position : position,
    ),
  }));
}

/** A torus of `side` × `side` tiles whose rows and columns rotate. */
export function createTorus(side: number): NamedPermutation[] {
  const cells = range(side * side);
  return range(side).flatMap((line) => [
    {
      name: `row${"ABCDEF"[line]}`,
      permutation: cells.map((cell) =>
        Math.floor(cell / side) === line ? line * side + ((cell + 1) % side) : cell,
      ),
    },
    {
      name: `column${"ABCDEF"[line]}`,
      permutation: cells.map((cell) =>
        cell % side === line ? (cell + side) % cells.length : cell,
      ),
    },
  ]);
}
