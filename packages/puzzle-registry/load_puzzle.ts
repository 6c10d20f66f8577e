import type { Puzzle } from "@breadthwise/puzzle-kit";
import { puzzles } from "./puzzles.ts";

/**
 * Loads a built-in puzzle.
 *
 * @param name The puzzle's name, as in `breadthwise solve NAME`.
 * @returns The puzzle, or undefined if none has that name.
 */
export async function loadPuzzle(name: string = ""): Promise<Puzzle | undefined> {
  return (await puzzles.get(name)?.())?.puzzle;
}
