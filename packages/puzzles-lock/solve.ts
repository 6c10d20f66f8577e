import { Search, type SearchOptions } from "@breadthwise/core-search";
import { fewestMoves, puzzleSteps, type Solution } from "@breadthwise/puzzle-kit";
import type { LockInput } from "./input.ts";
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
  input: LockInput,
  options?: SearchOptions<string>,
): Search<Solution<string>> {
  return new Search(puzzleSteps(() => problem(input), options));
}

/**
 * Opens a lock in the fewest turns.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A result whose `status` is `"solved"`, `"unreachable"` or `"stopped"`.
 * @throws {InputError} If `input` or `options` is invalid.
 *
 * @example
 * ```ts
 * import { solve } from "@breadthwise/puzzles-lock";
 * import assert from "node:assert/strict";
 *
 * const result = solve({ target: "02" });
 * assert.deepEqual(result.status === "solved" && result.moves, ["wheel 2 up", "wheel 2 up"]);
 * ```
 */
export function solve(input: LockInput, options?: SearchOptions<string>): Solution<string> {
  return search(input, options).finish();
}

/**
 * Computes the fewest turns from all zeros to `target` (LeetCode 752).
 *
 * @param deadends Codes that must not be entered.
 * @param target The code that opens the lock.
 * @returns The number of turns, or -1 if `target` is unreachable.
 * @throws {InputError} If `target` or a dead end is invalid.
 * @throws {RangeError} If the search reaches the default memory limit.
 *
 * @example
 * ```ts
 * import { openLock } from "@breadthwise/puzzles-lock";
 * import assert from "node:assert/strict";
 *
 * assert.equal(openLock(["0201", "0101", "0102", "1212", "2002"], "0202"), 6);
 * ```
 */
export function openLock(deadends: readonly string[], target: string): number {
  return fewestMoves(problem({ target, deadends }));
}
