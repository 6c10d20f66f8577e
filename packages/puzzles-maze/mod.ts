export type { Square } from "./_grid.ts";
export type { MazeInput } from "./input.ts";
export { children, decode, encode, problem } from "./problem.ts";
export { puzzle } from "./puzzle.ts";
export { solve } from "./solve.ts";
