import { Search, type SearchOptions } from "@breadthwise/core-search";
import { puzzleSteps, type Solution } from "@breadthwise/puzzle-kit";
import type { TemplateInput } from "./input.ts";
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
  input: TemplateInput,
  options?: SearchOptions<number>,
): Search<Solution<number>> {
  return new Search(puzzleSteps(() => problem(input), options));
}

/**
 * Solves the puzzle in the fewest moves.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A result whose `status` is `"solved"`, `"unreachable"` or `"stopped"`.
 * @throws {InputError} If `input` or `options` is invalid.
 */
export function solve(input: TemplateInput, options?: SearchOptions<number>): Solution<number> {
  return search(input, options).finish();
}
