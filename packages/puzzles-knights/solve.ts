import { distances, Search, type SearchOptions } from "@breadthwise/core-search";
import { writeDistances } from "./_arrival_times.ts";
import { type Gathering, createGatheringSteps } from "./_gathering.ts";
import { createPacking } from "./_packing.ts";
import { checkInput, type KnightsInput } from "./input.ts";
import type { Square } from "./squares.ts";

/**
 * Creates the incremental form of {@linkcode solve}.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A search whose result is that of {@linkcode solve}.
 * @throws {InputError} From the first step, if `input` or `options` is invalid.
 */
export function search(
  input: KnightsInput,
  options: SearchOptions<Square> = {},
): Search<Gathering> {
  return new Search(createGatheringSteps(input, options));
}

/**
 * Gathers the knights on the square that is soonest for the last to arrive. Ties go to the fewest
 * jumps in total, then to the lowest x, then y. `maxDepth` and `maxDistance` count days.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A result whose `status` is `"solved"`, `"unreachable"` or `"stopped"`.
 * @throws {InputError} If `input` or `options` is invalid.
 *
 * @example
 * ```ts
 * import { solve } from "@breadthwise/puzzles-knights";
 * import assert from "node:assert/strict";
 *
 * const result = solve({ knights: ["a1", "h8"] });
 * assert.equal(result.status === "solved" && result.distance, 3);
 * ```
 */
export function solve(input: KnightsInput, options?: SearchOptions<Square>): Gathering {
  return search(input, options).finish();
}

/** Computes the first knight's distance to each square, as `map[x][y]`; -1 if unreachable. */
export function computeDistanceMap(input: KnightsInput): number[][] {
  const checked = checkInput(input);
  const [xExtent, yExtent] = checked.size;
  const table = distances({ start: checked.knights[0], packed: createPacking(checked) });
  if (table.reason)
    throw new RangeError(
      `Cannot compute distances on a ${xExtent}×${yExtent} board: ${table.reason} exceeded`,
    );
  const days = writeDistances(table, new Int32Array(xExtent * yExtent));
  const map = new Array<number[]>(xExtent);
  for (let x = 0; x < xExtent; x++) {
    const row = (map[x] = new Array<number>(yExtent));
    for (let y = 0; y < yExtent; y++) row[y] = days[x * yExtent + y];
  }
  return map;
}

/**
 * Computes a knight's distance to every square of a board with no blocked squares.
 *
 * @param size The side length, or the `[x, y]` extents.
 * @param from The start square, as `[x, y]` or in chess notation.
 * @returns The distances as `map[x][y]`; -1 for an unreachable square.
 * @throws {InputError} If `size` or `from` is invalid.
 * @throws {RangeError} If the search reaches the default memory limit.
 *
 * @example
 * ```ts
 * import { knightDistances } from "@breadthwise/puzzles-knights";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(knightDistances(3, [0, 0]), [[0, 3, 2], [3, -1, 1], [2, 1, 4]]);
 * ```
 */
export function knightDistances(
  size: number | readonly number[],
  from: readonly number[] | string,
): number[][] {
  return computeDistanceMap({ size, knights: [from] });
}

/**
 * Calls {@linkcode solve} for a board with no blocked squares.
 *
 * @param size The side length, or the `[x, y]` extents.
 * @param knights The start squares, as `[x, y]` or in chess notation.
 * @returns The result of {@linkcode solve}.
 * @throws {InputError} If `size` or `knights` is invalid.
 *
 * @example
 * ```ts
 * import { gatherKnights } from "@breadthwise/puzzles-knights";
 * import assert from "node:assert/strict";
 *
 * const result = gatherKnights(5, [[0, 0], [1, 4], [1, 2], [3, 4]]);
 * assert.deepEqual(result.status === "solved" && result.square, [2, 1]);
 * ```
 */
export function gatherKnights(
  size: number | readonly number[],
  knights: KnightsInput["knights"],
): Gathering {
  return solve({ size, knights });
}
