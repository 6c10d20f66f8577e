import type { Problem } from "@breadthwise/core-search";
import { type PermutationState, problem } from "@breadthwise/puzzles-permutation";

/** A stack of `n` pancakes, sorted unless `start` is given. */
export function pancakes(n: number, start?: number[]): Problem<PermutationState> {
  const indexes = Array.from({ length: n }, (_, index) => index);
  const definition = indexes.map((last) => ({
    name: `flip${last + 1}`,
    permutation: indexes.map((index) => (index <= last ? last - index : index)),
  }));
  return problem({ definition, start, goal: indexes.map((index) => index + 1) });
}
export default pancakes(12) as Problem<PermutationState>;
