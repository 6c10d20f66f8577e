export type { SlidingInput, Tiles } from "./input.ts";
export { children, decode, encode, problem } from "./problem.ts";
export { puzzle } from "./puzzle.ts";
export { slidingPuzzle, solve } from "./solve.ts";
