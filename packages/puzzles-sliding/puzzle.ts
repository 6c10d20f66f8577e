import type { Puzzle } from "@breadthwise/puzzle-kit";
import { checkInput, readText, schema, type SlidingInput, type Tiles } from "./input.ts";
import { problem, findMove } from "./problem.ts";
import { search } from "./solve.ts";

/** Sliding tiles, for the command line and the viewer. */
export const puzzle: Puzzle<SlidingInput, Tiles> = {
  name: "sliding",
  title: "Sliding tiles",
  summary: "Slide tiles into the blank until they are in order.",
  unit: ["move", "moves"],
  schema,
  usage: "BOARD | ROWSxCOLUMNS",
  examples: [["8 6 7 / 2 5 4 / 3 0 1"], ["2x3", "--goal", "0 1 2 / 4 5 3"]],
  sample: {
    board: [
      [4, 1, 3],
      [7, 2, 6],
      [5, 8, 0],
    ],
  },
  // Quoted rows come as one argument each; unquoted ones as tiles and slashes.
  readArguments: (args) => readText(args.join(args.every((arg) => /[\s,;]/.test(arg)) ? "/" : " ")),
  readText,
  check: checkInput,
  problem,
  search,
  painter: () => (rows, previous) => ({
    kind: "tiles",
    rows,
    moved: previous && findMove(previous, rows).tile,
  }),
};
