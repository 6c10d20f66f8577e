export type { Gathered, Gathering } from "./_gathering.ts";
export type { KnightsInput } from "./input.ts";
export { children, decode, encode, problem } from "./problem.ts";
export { puzzle } from "./puzzle.ts";
export { gatherKnights, knightDistances, solve } from "./solve.ts";
export type { Square } from "./squares.ts";
