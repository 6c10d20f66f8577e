import type { PuzzleFiles } from "@breadthwise/puzzle-kit";

const FILE_READERS = new Map<string, () => Promise<{ files: PuzzleFiles }>>([
  ["word-ladder", () => import("@breadthwise/puzzles-word-ladder/node")],
  ["bus-routes", () => import("@breadthwise/puzzles-bus-routes/node")],
  ["permutation", () => import("@breadthwise/puzzles-permutation/node")],
]);

/**
 * Loads the readers of a puzzle's own file formats, such as word lists and GTFS feeds.
 *
 * @param name The puzzle's name.
 * @returns The readers, or undefined if the puzzle has none.
 */
export async function loadPuzzleFiles(name: string): Promise<PuzzleFiles | undefined> {
  return (await FILE_READERS.get(name)?.())?.files;
}
