export { loadPuzzle } from "./load_puzzle.ts";
export { puzzles } from "./puzzles.ts";
