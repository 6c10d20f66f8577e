import { Search, type SearchOptions } from "@breadthwise/core-search";
import { puzzleSteps, type Solution } from "@breadthwise/puzzle-kit";
import type { Square } from "./_grid.ts";
import type { MazeInput } from "./input.ts";
import { problem } from "./problem.ts";

/**
 * Creates the incremental form of {@linkcode solve}.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A search whose result is that of {@linkcode solve}.
 * @throws {InputError} From the first step, if `input` or `options` is invalid.
 */
export function search(
  input: MazeInput,
  options?: SearchOptions<Square>,
): Search<Solution<Square>> {
  return new Search(puzzleSteps(() => problem(input), options));
}

/**
 * Finds a shortest path from the start to the nearest goal. With `octile` or a grid of costs,
 * `distance` is its cost.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A result whose `status` is `"solved"`, `"unreachable"` or `"stopped"`.
 * @throws {InputError} If `input` or `options` is invalid.
 *
 * @example
 * ```ts
 * import { solve } from "@breadthwise/puzzles-maze";
 * import assert from "node:assert/strict";
 *
 * const result = solve({ grid: ["S#G", "..."] });
 * assert.deepEqual(result.status === "solved" && result.moves, ["down", "right", "right", "up"]);
 * ```
 */
export function solve(input: MazeInput, options?: SearchOptions<Square>): Solution<Square> {
  return search(input, options).finish();
}
