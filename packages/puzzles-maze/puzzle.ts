import type { Board, Puzzle } from "@breadthwise/puzzle-kit";
import { explainSolution } from "./_explain.ts";
import type { Square } from "./_grid.ts";
import { checkInput, type MazeInput, getMaze, schema } from "./input.ts";
import { problem } from "./problem.ts";
import { readScenarios } from "./read_scenarios.ts";
import { readText } from "./read_text.ts";
import { search } from "./solve.ts";

/**
 * Mazes, for the command line and the viewer.
 *
 * @example
 * ```ts
 * import { puzzle } from "@breadthwise/puzzles-maze";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(puzzle.check(puzzle.readText("S#G\n...\n")).goal, [0, 2]);
 * ```
 */
export const puzzle: Puzzle<MazeInput, Square> = {
  name: "maze",
  title: "Maze",
  summary: "Walk from the start to the nearest goal, round the walls.",
  unit: ["move", "moves"],
  schema,
  usage: "ROW...",
  examples: [
    ["S.#..", ".##.#", "....G"],
    ["..#/.#./...", "--start", "0,0", "--goal", "1,2", "--diagonal"],
    ["S..#", ".#..", "...G", "--octile"],
    ["1163", "1381", "2136"],
  ],
  sample: {
    grid: [
      "S..#.......#...",
      ".#.#.#####.#.#.",
      ".#...#...#...#.",
      ".#####.#.#####.",
      ".....#.#.....#.",
      "####.#.#####.##",
      ".....#.....#...",
      ".#########.###.",
      "...........#..G",
    ],
  },
  readArguments: (args) => readText(args.filter((arg) => arg !== "/").join("\n")),
  readText,
  readScenarios,
  check: checkInput,
  problem,
  hasCosts(input) {
    const { octile, costs } = getMaze(input);
    return octile || costs !== undefined;
  },
  search,
  painter(input) {
    const { rowCount, columnCount, walls, costs, start, goals } = getMaze(input);
    const toCellIndex = ([row, column]: Square) => row * columnCount + column;
    const endpoints = { starts: [toCellIndex(start)], goals: goals.map(toCellIndex) };
    const board: Board = {
      rows: rowCount,
      columns: columnCount,
      look: "maze",
      walls,
      ...(costs && { costs }),
      ...endpoints,
    };
    return (square) => ({ kind: "board", board, cell: toCellIndex(square), piece: "●" });
  },
  explain: explainSolution,
};
