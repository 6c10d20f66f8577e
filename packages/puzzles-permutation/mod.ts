export type {
  KPuzzleDefinition,
  NamedPermutation,
  PermutationInput,
  PermutationState,
  SetState,
  StateInput,
} from "./input.ts";
export { children, decode, encode, problem } from "./problem.ts";
export { puzzle } from "./puzzle.ts";
export { solve } from "./solve.ts";
