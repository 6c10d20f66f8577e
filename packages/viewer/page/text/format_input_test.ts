import { puzzles } from "@breadthwise/puzzle-registry";
import { expect, test } from "vitest";
import { formatInput } from "./format_input.ts";

test.for([...puzzles.keys()])("the sample of %s round-trips through JSON.parse", async (name) => {
  const { sample } = (await puzzles.get(name)()).puzzle;
  expect(JSON.parse(formatInput(sample))).toEqual(sample);
});
