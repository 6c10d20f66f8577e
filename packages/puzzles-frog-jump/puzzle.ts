import type { Puzzle } from "@breadthwise/puzzle-kit";
import { StoneIndex } from "./_stone_index.ts";
import { type Frog, type FrogInput, readText, schema, checkStones } from "./input.ts";
import { problem } from "./problem.ts";
import { search } from "./solve.ts";

/**
 * Frog jump, for the command line and the viewer.
 *
 * @example
 * ```ts
 * import { puzzle } from "@breadthwise/puzzles-frog-jump";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(puzzle.check(puzzle.readText("0, 1, 3")), { stones: [0, 1, 3] });
 * ```
 */
export const puzzle: Puzzle<FrogInput, Frog> = {
  name: "frog-jump",
  title: "Frog jump",
  summary: "Cross the river on its stones, each jump within one of the last in length.",
  unit: ["jump", "jumps"],
  schema,
  usage: "STONE...",
  examples: [["0", "1", "3", "5", "6", "8", "12", "17"]],
  sample: { stones: [0, 1, 3, 5, 6, 8, 12, 17] },
  readArguments: (args) => readText(args.join(" ")),
  readText,
  check: (input) => ({ stones: Array.from(checkStones(input)) }),
  problem,
  search,
  painter(input) {
    const stoneIndex = new StoneIndex(checkStones(input));
    const stones = Array.from(stoneIndex.stones);
    return ([stone, jump]) => ({ kind: "stones", stones, at: stoneIndex.indexOf(stone), jump });
  },
  explain: ({ path = [] }) =>
    path.map(([stone, jump], step) =>
      step === 0 ? `start on ${stone}` : `${step}: jump ${jump} to ${stone}`,
    ),
};
