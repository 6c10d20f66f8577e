import { isWeighted } from "@breadthwise/core-search/internal";
import type { Puzzle } from "@breadthwise/puzzle-kit";
import { puzzles } from "@breadthwise/puzzle-registry";

/** Whether the distances of `input` are costs. A built-in puzzle says so without building its problem again. */
export function hasCosts(puzzle: Puzzle, input: unknown): boolean {
  return (
    puzzle.hasCosts?.(input) ?? (!puzzles.has(puzzle.name) && isWeighted(puzzle.problem(input)))
  );
}
