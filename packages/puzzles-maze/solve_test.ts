import { checkContract } from "@breadthwise/puzzle-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { puzzle, solve } from "./mod.ts";

function solveNaively({ grid, start, goal, diagonal, cutCorners }) {
  const depths = new Map([[String(start), 0]]);
  for (const [key, depth] of depths) {
    if (goal.map(String).includes(key)) return depth;
    const [row, column] = key.split(",").map(Number);
    for (const rowOffset of [-1, 0, 1]) {
      for (const columnOffset of [-1, 0, 1]) {
        if (
          grid[row + rowOffset]?.[column + columnOffset] !== "." ||
          (rowOffset && columnOffset && !diagonal) ||
          (!cutCorners && grid[row + rowOffset][column] + grid[row][column + columnOffset] !== "..")
        )
          continue;
        depths.getOrInsert(String([row + rowOffset, column + columnOffset]), depth + 1);
      }
    }
  }
  return undefined;
}

const sideLength = fc.integer({ min: 1, max: 9 });
const mazes = fc.tuple(sideLength, sideLength).chain(([rowCount, columnCount]) => {
  const square = fc.tuple(fc.nat(rowCount - 1), fc.nat(columnCount - 1));
  const arrayOfLength = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const cells = arrayOfLength(arrayOfLength(fc.constantFrom(".", ".", "#"), columnCount), rowCount);
  return fc
    .tuple(
      cells,
      square,
      fc.array(square, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
      fc.boolean(),
    )
    .map(([cells, start, goal, diagonal, cutCorners]) => {
      for (const [row, column] of [start, ...goal]) cells[row][column] = ".";
      return { grid: cells.map((row) => row.join("")), start, goal, diagonal, cutCorners };
    });
});

test.each(["one-way", "bidirectional"])("%s agrees with a naive solver", async (strategy) => {
  await fc.assert(
    fc.property(mazes, (maze) => {
      expect(solve(maze, { strategy }).distance).toBe(solveNaively(maze));
    }),
    { seed: 1, numRuns: 600 },
  );
});

test("satisfies the Puzzle contract", async () => {
  expect(checkContract(puzzle, await fc.sample(mazes, { seed: 2, numRuns: 30 }))).toEqual([]);
});

test("a corridor of a million steps returns its path", () => {
  const { path } = solve({ grid: [`S${".".repeat(999_999)}G`] });
  expect(path.length).toBe(1_000_001);
  expect(path.every(([row, column], step) => row === 0 && column === step)).toBe(true);
});

test.each([
  "S#G\n...",
  "Level one\r\n\r\n  S#G  \r\n  ...\r\n\r\n",
  "S#G / ...",
  "S # G\n. . .",
  '"S";"#";"G"\n.;.;.\n;;\n',
  "S,#,G,\r\n.,.,.,\r\n",
])("reads %j", (text) => {
  expect(puzzle.readText(text)).toEqual({ grid: ["S#G", "..."] });
});

test("restores floor that an editor stripped from the end of a line", () => {
  expect(puzzle.readText("S\n## \nG  \n#  #").grid).toEqual(["S   ", "##  ", "G   ", "#  #"]);
});

test("keeps a first row and a last column that are all floor", () => {
  expect(puzzle.readText("   \nS# \n#G ").grid).toEqual(["   ", "S# ", "#G "]);
});

test("keeps spaces that are floor among dots", () => {
  expect(puzzle.readText("S. \n .G").grid).toEqual(["S. ", " .G"]);
});

test("reads a MovingAI map, where S and G are terrain", () => {
  const map = "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.T@\r\nSGW\r\n";
  expect(puzzle.readText(map)).toEqual({ grid: [".@@", "..@"], cutCorners: false });
  expect(() => puzzle.readText(map.slice(0, -5))).toThrow("says 2 rows of 3, but it has 1");
});

test.each([
  [{ grid: ["S.", "G"] }, 'row 2, "G", has 1 square, but row 1 has 2'],
  [{ grid: ["SXG"] }, '"X" in row 1, column 2 is not a wall'],
  [{ grid: ["SG█"] }, '"█" in row 1, column 3 is not a wall'],
  [{ grid: ["SG", ".█"] }, '"█" in row 2, column 2 is not a wall'],
  [{ grid: ["SSG"] }, "both [0,0] and [0,1] are marked S"],
  [{ grid: ["S."] }, "mark a square with G"],
  [{ grid: ["#G"], start: [0, 0] }, "start: [0,0] is a wall"],
  [{ grid: ["S."], goal: [1, 0] }, "goal: [1,0] is outside the 1×2 grid"],
])("rejects %j", (input, message) => {
  expect(() => solve(input)).toThrow(message);
});

test("rejects a grid that exceeds the size limit", () => {
  expect(() => solve({ grid: new Array(20_000).fill(".".repeat(20_000)) })).toThrow("the limit is");
});
