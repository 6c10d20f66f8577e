import { checkContract } from "@breadthwise/puzzle-kit/testing";
import { expect, test } from "vitest";
import { puzzle, solve } from "./mod.ts";

/** The oracle: work back from the target, halving wherever possible. */
const solveNaively = (target) =>
  target === 1 ? 0 : 1 + solveNaively(target % 2 === 0 ? target / 2 : target - 1);

test("satisfies the Puzzle contract", () => {
  expect(checkContract(puzzle, [{ target: 1 }, { target: 37 }])).toEqual([]);
});

test.each(["one-way", "bidirectional"])("%s agrees with a naive solver", (strategy) => {
  for (let target = 1; target <= 200; target++)
    expect(solve({ target }, { strategy }).distance).toBe(solveNaively(target));
});
