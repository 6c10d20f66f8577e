export { indexWords } from "./index_words.ts";
export type { LadderInput } from "./input.ts";
export { children, decode, encode, problem } from "./problem.ts";
export { puzzle } from "./puzzle.ts";
export { findLadders, ladderLength, solve } from "./solve.ts";
export { readWords } from "./read_words.ts";
