import type { PlainProblem } from "@breadthwise/core-search";

export const flip = (stack: number[], count: number): number[] =>
  stack.slice(0, count).reverse().concat(stack.slice(count));

export function pancakes(start: number[]): PlainProblem<number[]> {
  const children = (stack: number[]) => stack.slice(1).map((_, index) => flip(stack, index + 2));
  return { start, goal: start.toSorted((a, b) => a - b), children, reversible: true };
}
export default pancakes([3, 7, 1, 9, 5, 2, 8, 4, 6]) as PlainProblem<number[]>;
