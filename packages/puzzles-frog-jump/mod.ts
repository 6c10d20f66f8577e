export type { Frog, FrogInput } from "./input.ts";
export { children, decode, encode, problem } from "./problem.ts";
export { puzzle } from "./puzzle.ts";
export { canCross, solve } from "./solve.ts";
