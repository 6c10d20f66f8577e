export type { SnakesInput } from "./input.ts";
export { children, decode, encode, problem } from "./problem.ts";
export { puzzle } from "./puzzle.ts";
export { snakesAndLadders, solve } from "./solve.ts";
