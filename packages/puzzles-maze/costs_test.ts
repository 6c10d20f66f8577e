import { checkContract } from "@breadthwise/puzzle-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { puzzle, solve } from "./mod.ts";

/** Returns the cost of a move, or Infinity if it is illegal. */
function getMoveCost({ grid, diagonal, octile }, [row, column], [toRow, toColumn]) {
  const isDiagonal = row !== toRow && column !== toColumn;
  const cell = grid[toRow][toColumn];
  if (cell === "#" || Math.abs(row - toRow) > 1 || Math.abs(column - toColumn) > 1) return Infinity;
  if (isDiagonal && !diagonal && !octile) return Infinity;
  if (isDiagonal && octile && [grid[row][toColumn], grid[toRow][column]].includes("#"))
    return Infinity;
  return (cell === "." ? 1 : Number(cell)) * (isDiagonal && octile ? Math.SQRT2 : 1);
}

function solveByBellmanFord(maze) {
  const squares = maze.grid.flatMap((line, row) => Array.from(line, (_, column) => [row, column]));
  const distances = maze.grid.map((line) => Array.from(line, () => Infinity));
  distances[maze.start[0]][maze.start[1]] = 0;
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const from of squares) {
      for (const to of squares) {
        const distance = distances[from[0]][from[1]] + getMoveCost(maze, from, to);
        if (distance >= distances[to[0]][to[1]]) continue;
        distances[to[0]][to[1]] = distance;
        hasChanged = true;
      }
    }
  }
  return Math.min(...maze.goal.map(([row, column]) => distances[row][column]));
}

const sideLength = fc.integer({ min: 1, max: 7 });
const rules = fc.constantFrom(
  { octile: true },
  { costs: true },
  { costs: true, diagonal: true },
  { costs: true, octile: true },
);
const mazes = fc.tuple(sideLength, sideLength, rules).chain(([rowCount, columnCount, fields]) => {
  const square = fc.tuple(fc.nat(rowCount - 1), fc.nat(columnCount - 1));
  const arrayOfLength = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const cell = fc.constantFrom(...(fields.costs ? "01259.##" : "...#").split(""));
  const goals = fc.oneof(
    arrayOfLength(square, 1),
    fc.array(square, { minLength: 2, maxLength: 10 }),
  );
  return fc
    .tuple(arrayOfLength(arrayOfLength(cell, columnCount), rowCount), square, goals)
    .map(([cells, start, goal]) => {
      for (const [row, column] of [start, ...goal])
        cells[row][column] = cells[row][column].replace("#", ".");
      return { grid: cells.map((row) => row.join("")), start, goal, ...fields };
    });
});

test.each(["auto", "one-way", "bidirectional"])("%s agrees with Bellman-Ford", async (strategy) => {
  await fc.assert(
    fc.property(mazes, (maze) => {
      const expected = solveByBellmanFord(maze);
      const { status, distance, path } = solve(maze, { strategy });
      expect(status).toBe(expected === Infinity ? "unreachable" : "solved");
      if (status !== "solved") return;
      const pathCost = path
        .slice(1)
        .reduce((sum, to, step) => sum + getMoveCost(maze, path[step], to), 0);
      expect(distance).toBeCloseTo(expected, 9);
      expect(pathCost).toBeCloseTo(expected, 9);
      expect(path[0]).toEqual(maze.start);
      expect(maze.goal).toContainEqual(path.at(-1));
    }),
    { seed: 1, numRuns: 600 },
  );
});

test("satisfies the Puzzle contract", async () => {
  expect(checkContract(puzzle, await fc.sample(mazes, { seed: 2, numRuns: 60 }))).toEqual([]);
});

const solveText = (text, fields) => solve({ ...puzzle.readText(text), ...fields });

test.each([
  "1163\n1381\n2136\n",
  "Day fifteen\r\n\r\n1163\r\n1381\r\n2136\r\n",
  "1 1 6 3\n1 3 8 1\n2 1 3 6",
  "1;1;6;3\n1;3;8;1\n2;1;3;6",
  "1.0,1.0,6.0,3.0\n1,3,8,1\n2,1,3,6",
  "1163 / 1381 / 2136",
  "3 4\n1163\n1381\n2136",
])("reads the costs of %j, from the top left to the bottom right", (text) => {
  expect(solveText(text).distance).toBe(13);
});

test.each([
  ["123", 5],
  ["19\n91", 10],
  ["2\n3\n4", 7],
  ["S9G\n111", 4],
])("reads a first row of digits as costs in %j", (text, distance) => {
  expect(solveText(text).distance).toBe(distance);
});

test("0 and 1 are floor and walls, unless costs is set", () => {
  const text = "Level 3\n2 3\ns1g\n000";
  expect(puzzle.check(puzzle.readText(text))).toEqual(puzzle.check({ grid: ["S#G", "..."] }));
  expect(solveText(text, { costs: true }).distance).toBe(1);
  expect(
    solve({
      grid: [
        ["S", 1, "G", "#"],
        [0, ".", 0, 0],
      ],
    }).distance,
  ).toBe(4);
  expect(solve({ grid: [[0, 1, 0]], costs: true }).distance).toBe(1);
});

test.each([
  ["102\n111", {}, /"2" in row 1, column 3 .* set costs \(--costs\)/],
  ["S1.\n..G", {}, /"1" in row 1, column 2 .* set costs/],
  ["1,2,3\nS,.,.\n.,.,G", {}, /set costs/],
  ["131 673\n201 196", { costs: true }, /" " in row 1, column 4 has no cost/],
  ["1,,3\n4,5,6", { costs: true }, /may be the size or a row of costs/],
  ["1,2,3\n4,,6", { costs: true }, /" " in row 2, column 2 has no cost/],
  ["2 2\n1 3\n4 5", {}, /may be the size or a row of costs/],
  ["type octile\nheight 1\nwidth 2\nmap\n23", {}, /"2" is not MovingAI terrain/],
  ["SG", { octile: true, cutCorners: true }, /cutCorners: it cannot be true with octile/],
  ["SG", { octile: true, diagonal: false }, /diagonal: it cannot be false with octile/],
  ["SG", { costs: "yes" }, /costs: expected true or false/],
])("rejects %j with %j", (text, fields, message) => {
  expect(() => solveText(text, fields)).toThrow(message);
});

const MAP = { grid: ["...", ".#."] };

test.each([
  "version 1\n0\tmy map\t3\t2\t0\t1\t2\t0\t3.00\n",
  "version 1.0\r\n\r\n0 a.map 3 2 0 1 2 0 3.00 \r\n",
  '"version 1",,\n0,a.map,3,2,0,1,2,0,3.00,\n',
])("reads x before y in the scenarios %j", (text) => {
  expect(puzzle.readScenarios(text, MAP)).toMatchObject([
    { input: { start: [1, 0], goal: [0, 2], octile: true }, distance: 3, tolerance: 0.005 },
  ]);
});

test.each([
  ["0 a 3 2 0 0 1 0 1", /expected "version 1"/],
  ["version 2\n0 a 3 2 0 0 1 0 1", /line 1 is "version 2"/],
  ["version 1", /no line follows/],
  ["version 1\n0 a 2 3 0 0 1 0 1", /width 2 and height 3, but the map has width 3 .*line 2/],
  ["version 1\n0 a 3 2 0 0 1 0", /there are 8 fields/],
  ["version 1\n0 a 3 2 0 0 1 1 1", /goal at x 1, y 1: .* is a wall/],
  ["version 1\n0 a 3 2 3 0 1 0 1", /start at x 3, y 0: .* is outside/],
  ["version 1\n0 a 3 2 0 0 1 0 -1", /length: expected a number/],
  ["version 1\n0 a 3 2 0 0 1 0 1\n0 b 3 2 0 0 1 0 1", /two maps.*line 3/],
])("rejects the scenarios %j", (text, message) => {
  expect(() => puzzle.readScenarios(text, MAP)).toThrow(message);
});
