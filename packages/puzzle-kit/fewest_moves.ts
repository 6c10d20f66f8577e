import { SearchStoppedError, shortestDistance } from "@breadthwise/core-search";
import type { PuzzleProblem } from "./solving/puzzle_problem.ts";

/**
 * Computes the shortest distance, with the return convention of the classic exercises.
 *
 * @param problem The problem to solve.
 * @returns The minimum number of moves, or -1 if the goal is unreachable.
 * @throws {RangeError} If the search reaches the default memory limit.
 *
 * @example
 * ```ts
 * import { fewestMoves } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * assert.equal(fewestMoves({ start: 0, goal: 1, children: () => [] }), -1);
 * ```
 */
export function fewestMoves<State>(problem: PuzzleProblem<State>): number {
  if (problem.unsolvable !== undefined) return -1;
  const result = shortestDistance(problem);
  if (result.status === "solved") return result.distance;
  if (result.status === "unreachable") return -1;
  throw new SearchStoppedError(
    "solve within the default limits, which only solve can raise",
    result,
  );
}
