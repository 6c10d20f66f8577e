import type { Board, Painter, Puzzle } from "@breadthwise/puzzle-kit";
import { checkInput, getJumpTable, schema, type SnakesInput } from "./input.ts";
import { problem } from "./problem.ts";
import { readText } from "./read_text.ts";
import { search } from "./solve.ts";

/** Lays out the squares in boustrophedon order from the bottom left. Unused cells are walls. */
function createPainter(input: SnakesInput): Painter<number> {
  const { jumpOffsets } = getJumpTable(input);
  const columnCount = Math.ceil(Math.sqrt(jumpOffsets.length));
  const rowCount = Math.ceil(jumpOffsets.length / columnCount);
  const toCellIndex = (key: number) => {
    const rowFromBottom = Math.floor(key / columnCount);
    const indexInRow = key % columnCount;
    return (
      (rowCount - 1 - rowFromBottom) * columnCount +
      (rowFromBottom % 2 === 0 ? indexInRow : columnCount - 1 - indexInRow)
    );
  };
  const labels = new Int32Array(rowCount * columnCount);
  const walls = new Uint8Array(rowCount * columnCount).fill(1);
  const links = [];
  for (let key = 0; key < jumpOffsets.length; key++) {
    const cell = toCellIndex(key);
    labels[cell] = key + 1;
    walls[cell] = 0;
    if (key === 0 || jumpOffsets[key] === 0) continue;
    links.push({
      from: cell,
      to: toCellIndex(key + jumpOffsets[key]),
      helps: jumpOffsets[key] > 0,
    });
  }
  const endpoints = { starts: [toCellIndex(0)], goals: [toCellIndex(jumpOffsets.length - 1)] };
  const board: Board = {
    rows: rowCount,
    columns: columnCount,
    look: "numbered",
    labels,
    walls,
    links,
    ...endpoints,
  };
  return (square) => ({ kind: "board", board, cell: toCellIndex(square - 1), piece: "●" });
}

/**
 * Snakes and ladders, for the command line and the viewer.
 *
 * @example
 * ```ts
 * import { puzzle } from "@breadthwise/puzzles-snakes-ladders";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(puzzle.readText("-1,-1\n-1,3"), { board: [[-1, -1], [-1, 3]] });
 * ```
 */
export const puzzle: Puzzle<SnakesInput, number> = {
  name: "snakes-ladders",
  title: "Snakes and ladders",
  summary: "Reach the last square in the fewest rolls of the die.",
  unit: ["roll", "rolls"],
  schema,
  usage: "[BOARD]",
  examples: [
    ["--squares", "100", "--jumps", "4:14,9:31,17:7,28:84,51:67,62:19,71:91,87:24"],
    [". . . . / . . 2 . / . . . . / . 13 . ."],
  ],
  sample: {
    squares: 36,
    jumps: [
      [2, 15],
      [14, 35],
      [17, 13],
    ],
  },
  // Quoted rows come as one argument each; unquoted ones as cells and slashes.
  readArguments: (args) => readText(args.join(args.every((arg) => /[\s,;]/.test(arg)) ? "/" : " ")),
  readText,
  check: checkInput,
  problem,
  search,
  painter: createPainter,
  explain: ({ path = [], moves = [] }) => [
    "Start on square 1.",
    ...moves.map((move, step) => `${step + 1}: ${move} to ${path[step + 1]}`),
  ],
};
