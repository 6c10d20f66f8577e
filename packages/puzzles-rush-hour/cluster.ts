import { distances, type Limits, SearchStoppedError } from "@breadthwise/core-search";
import type { RushHourInput } from "./input.ts";
import { problem } from "./problem.ts";

/** The first move of an optimal solution. */
export interface Hint {
  /** The move's name, such as `"B down 1"`. */
  move: string;
  /** The board after it. */
  board: string;
  /** The moves that are needed, this one included. */
  distance: number;
}

/** The connected component of a board, with each position's distance to the nearest goal. */
export interface Cluster {
  /** The number of positions. */
  states: number;
  /** A position that needs the most moves; undefined if the cluster has no solution. */
  hardest: { board: string; distance: number } | undefined;
  /**
   * Returns the distance of `board` to a goal; undefined if it is unsolvable or outside the
   * cluster.
   */
  distanceFrom(board: string): number | undefined;
  /** The next move; undefined where `distanceFrom` is 0 or undefined. */
  hint(board: string): Hint | undefined;
}

/**
 * Solves every position reachable from a board with a distance table from the goals, so that
 * hints need no further search.
 *
 * @param input The puzzle input.
 * @param limits Search limits. `timeoutMs` covers the forward and the backward search together.
 * @returns The solved cluster.
 * @throws {InputError} If `input` or `limits` is invalid.
 * @throws {RangeError} If a limit stops the search.
 *
 * @example
 * ```ts
 * import { solveCluster } from "@breadthwise/puzzles-rush-hour";
 * import assert from "node:assert/strict";
 *
 * const board = "AAB.....B".padEnd(36, ".");
 * const cluster = solveCluster({ board });
 * assert.equal(cluster.hardest?.distance, 2);
 * assert.match(cluster.hint(board)!.move, /^B down/);
 * ```
 */
export function solveCluster(input: RushHourInput, limits: Limits = {}): Cluster {
  const table = distances(problem(input), { ...limits, from: "goals" });
  const { reason, memory, states, deadEndCount, layers } = table;
  if (reason) throw new SearchStoppedError("solve the cluster", { reason, memory });
  const maxDistance = layers.length - 1;
  return {
    states: states + deadEndCount,
    hardest:
      states === 0
        ? undefined
        : { board: table.listStates(maxDistance).next().value!, distance: maxDistance },
    distanceFrom: (board) => table.distanceTo(board),
    hint(board) {
      const hint = table.getHint(board);
      if (hint.status !== "solved" || hint.next === undefined) return undefined;
      return { move: hint.move!, board: hint.next, distance: hint.distance };
    },
  };
}
