import type { Painter, Puzzle } from "@breadthwise/puzzle-kit";
import { parseBoardLayout, BOARD_SIDE } from "./_board_layout.ts";
import { checkInput, readText, type RushHourInput, schema } from "./input.ts";
import { findMovedVehicle, problem } from "./problem.ts";
import { search } from "./solve.ts";

const toRowAndColumn = (square: number) =>
  [Math.floor(square / BOARD_SIDE), square % BOARD_SIDE] as const;

function createPainter(input: RushHourInput): Painter<string> {
  const layout = parseBoardLayout(input.board);
  const walls = layout.background.flatMap((symbol, square) =>
    symbol === "x" ? [toRowAndColumn(square)] : [],
  );
  return (board, previous) => ({
    kind: "cars",
    size: BOARD_SIDE,
    walls,
    cars: layout.vehicles.map(({ name, length, stride }) => {
      const [row, column] = toRowAndColumn(board.indexOf(name));
      return { name, row, column, length, isAcross: stride === 1 };
    }),
    moved: previous === undefined ? undefined : findMovedVehicle(layout, previous, board)?.name,
  });
}

/**
 * Rush Hour, for the command line and the viewer.
 *
 * @example
 * ```ts
 * import { puzzle } from "@breadthwise/puzzles-rush-hour";
 * import assert from "node:assert/strict";
 *
 * assert.equal(puzzle.search(puzzle.sample).finish().status, "solved");
 * ```
 */
export const puzzle: Puzzle<RushHourInput, string> = {
  name: "rush-hour",
  title: "Rush Hour",
  summary: "Slide the vehicles along their lanes until the red car reaches the right edge.",
  unit: ["move", "moves"],
  schema,
  usage: "BOARD",
  examples: [
    ["oGIBBBoGICCCAAIJoooDDJoKoHEEoKoHFFFo"],
    ["..B... / ..B... / AAB... / ...... / .CC... / ......"],
  ],
  sample: { board: "oGIBBBoGICCCAAIJoooDDJoKoHEEoKoHFFFo" },
  readArguments: (args) => readText(args.join(" ")),
  readText,
  check: checkInput,
  problem,
  search,
  painter: createPainter,
};
