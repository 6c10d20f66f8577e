import type { Board, Painter, Puzzle } from "@breadthwise/puzzle-kit";
import { explainSolution } from "./_explain.ts";
import { findAnswerError } from "./_find_answer_error.ts";
import type { Gathering } from "./_gathering.ts";
import { checkInput, type KnightsInput, schema } from "./input.ts";
import { problem } from "./problem.ts";
import { readSquares, readText } from "./read_text.ts";
import { search } from "./solve.ts";
import type { Square } from "./squares.ts";

/** Draws x down and y across. */
function createPainter(input: KnightsInput): Painter<Square> {
  const { size, knights, blocked, piece } = checkInput(input);
  const [rows, columns] = size;
  const toCellIndex = ([x, y]: Square) => x * columns + y;
  const walls = new Uint8Array(rows * columns);
  for (const square of blocked) walls[toCellIndex(square)] = 1;
  const starts = knights.map(toCellIndex);
  const board: Board = { rows, columns, look: "checkered", walls, starts, goals: [] };
  const symbol = piece === "horse" ? "♘" : "♞";
  return (square) => ({ kind: "board", board, cell: toCellIndex(square), piece: symbol });
}

/**
 * The knights' gathering, for the command line and the viewer.
 *
 * @example
 * ```ts
 * import { puzzle } from "@breadthwise/puzzles-knights";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(puzzle.check(puzzle.readText("a1 h8")).knights, [[0, 0], [7, 7]]);
 * ```
 */
export const puzzle: Puzzle<KnightsInput, Square, Gathering> = {
  name: "knights",
  title: "Knights' gathering",
  summary: "Find the square where knights that jump once a day can all meet soonest.",
  unit: ["day", "days"],
  schema,
  usage: "SQUARE...",
  examples: [
    ["a1", "h8", "d4"],
    ["0,0", "1,4", "1,2", "3,4", "--size", "5"],
    ["a1", "i10", "--size", "9x10", "--piece", "horse", "--blocked", "b1,e5"],
  ],
  sample: {
    size: 5,
    knights: [
      [0, 0],
      [1, 4],
      [1, 2],
      [3, 4],
    ],
  },
  combinesSearches: true,
  readArguments: (args) => ({ knights: readSquares(args.join(" "), "knights") }),
  readText,
  check: checkInput,
  problem,
  search,
  painter: createPainter,
  explain: explainSolution,
  findAnswerError,
};
