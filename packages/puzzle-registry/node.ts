export { loadPuzzleFiles } from "./node/load_puzzle_files.ts";
