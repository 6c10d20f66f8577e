import { formatValue } from "@breadthwise/core-search";
import type { Puzzle } from "./solving/puzzle.ts";
import { findViolations } from "./testing/find_violations.ts";

/**
 * Tests a puzzle against the `Puzzle` contract: `encode` and `decode` round-trip, `parents` is the
 * inverse of `children`, the lower bound is admissible, and checked input survives JSON
 * serialization.
 *
 * @param puzzle The puzzle to test.
 * @param inputs Inputs to test in addition to `puzzle.sample`.
 * @returns A message for each violation; empty if there is none.
 * @throws {InputError} If `puzzle.check` rejects an input.
 *
 * @example
 * ```ts
 * import { checkContract } from "@breadthwise/puzzle-kit/testing";
 * import { puzzle } from "@breadthwise/puzzles-lock";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(checkContract(puzzle, [{ target: "42" }]), []);
 * ```
 */
export function checkContract<Input, State>(
  puzzle: Puzzle<Input, State>,
  inputs: readonly Input[] = [],
): string[] {
  const violations = [puzzle.sample, ...inputs].flatMap((input) =>
    Array.from(findViolations(puzzle, input), (violation) => `${formatValue(input)}: ${violation}`),
  );
  if (puzzle.search(puzzle.sample).finish().status !== "solved")
    violations.push("puzzle.sample has no solution");
  if (puzzle.examples.length === 0) violations.push("puzzle.examples is empty");
  return violations;
}
