import type { DensePacking } from "@breadthwise/core-search";
import type { Square } from "./_grid.ts";
import type { Maze } from "./input.ts";

/** The bound takes time for each goal. Above this many, a bidirectional search is used. */
const MAX_BOUNDED_GOAL_COUNT = 8;

type CostRules = Pick<DensePacking<Square>, "cost" | "lowerBound">;

/** Returns the length of the move between two adjacent squares: 1, or √2 for a diagonal. */
function getMoveLength(fromKey: number, toKey: number, columnCount: number): number {
  const offset = Math.abs(toKey - fromKey);
  if (offset !== 1) return offset === columnCount ? 1 : Math.SQRT2;
  // With two columns, consecutive keys in different rows are diagonal neighbours.
  return columnCount === 2 && fromKey >> 1 !== toKey >> 1 ? Math.SQRT2 : 1;
}

/** Creates the octile distance to the nearest goal, which is exact on a grid without walls. */
function createOctileBound({ columnCount, goals }: Maze): (key: number) => number {
  const coordinates = Int32Array.from(goals.flat());
  return (key) => {
    const row = (key / columnCount) | 0;
    const column = key - row * columnCount;
    let bound = Infinity;
    for (let index = 0; index < coordinates.length; index += 2) {
      const rowGap = Math.abs(row - coordinates[index]);
      const columnGap = Math.abs(column - coordinates[index + 1]);
      const diagonalCount = Math.min(rowGap, columnGap);
      bound = Math.min(bound, rowGap + columnGap + (Math.SQRT2 - 2) * diagonalCount);
    }
    return bound;
  };
}

/**
 * Creates the packed `cost` of a maze, and its `lowerBound` for A*. A grid of digits has no bound:
 * one from its cheapest square prunes too little to repay its time.
 */
export function createCostRules(maze: Maze): CostRules {
  const { columnCount, costs, octile, goals } = maze;
  if (costs && octile)
    return { cost: (fromKey, toKey) => costs[toKey] * getMoveLength(fromKey, toKey, columnCount) };
  if (costs) return { cost: (_, toKey) => costs[toKey] };
  if (!octile) return {};
  return {
    cost: (fromKey, toKey) => getMoveLength(fromKey, toKey, columnCount),
    ...(goals.length <= MAX_BOUNDED_GOAL_COUNT && { lowerBound: createOctileBound(maze) }),
  };
}
