import { unpack } from "@breadthwise/core-search";
import { checkContract } from "@breadthwise/puzzle-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { problem, puzzle, snakesAndLadders, solve } from "./mod.ts";

/** The cells in the order of their numbers. */
const flattenBoard = (board) =>
  board.toReversed().flatMap((row, rowFromBottom) => (rowFromBottom % 2 ? row.toReversed() : row));

function solveNaively({ board, die }) {
  const cells = flattenBoard(board);
  const rolls = new Map([[1, 0]]);
  for (const [square, count] of rolls) {
    for (let next = square + 1; next <= square + die && next <= cells.length; next++) {
      rolls.getOrInsert(cells[next - 1] === -1 ? next : cells[next - 1], count + 1);
    }
  }
  return rolls.get(cells.length);
}

const games = fc.integer({ min: 1, max: 7 }).chain((sideLength) => {
  const arrayOfLength = (item) => fc.array(item, { minLength: sideLength, maxLength: sideLength });
  const cell = fc.oneof(fc.constant(-1), fc.integer({ min: 1, max: sideLength * sideLength }));
  return fc.record({
    board: arrayOfLength(arrayOfLength(cell)).map((rows) =>
      rows.with(0, rows[0].with(sideLength % 2 ? -1 : 0, -1)),
    ),
    die: fc.integer({ min: 1, max: 7 }),
  });
});

test.each(["one-way", "bidirectional"])(
  "%s agrees with a naive solver, in both forms",
  async (strategy) => {
    await fc.assert(
      fc.property(games, (game) => {
        const cells = flattenBoard(game.board);
        const jumps = cells.flatMap((to, key) => (to === -1 ? [] : [[key + 1, to]]));
        expect(solve(game, { strategy }).distance).toBe(solveNaively(game));
        expect(solve({ squares: cells.length, jumps, die: game.die }, { strategy }).distance).toBe(
          solveNaively(game),
        );
      }),
      { seed: 1, numRuns: 500 },
    );
  },
);

test("parents is the inverse of children on every square", async () => {
  for (const game of await fc.sample(games, { seed: 2, numRuns: 60 })) {
    const { children, parents } = unpack(problem(game));
    const squares = flattenBoard(game.board).map((_, key) => key + 1);
    for (const square of squares) {
      expect(new Set(parents(square))).toEqual(
        new Set(squares.filter((from) => children(from).includes(square))),
      );
    }
  }
});

test("satisfies the Puzzle contract", async () => {
  expect(
    checkContract(puzzle, [{ squares: 7 }, ...(await fc.sample(games, { seed: 3, numRuns: 30 }))]),
  ).toEqual([]);
});

test("jumps do not chain, and none is taken at the start", () => {
  expect(
    solve({
      squares: 9,
      die: 1,
      jumps: [
        [1, 9],
        [2, 7],
        [7, 9],
      ],
    }).path,
  ).toEqual([1, 7, 8, 9]);
  expect(
    snakesAndLadders([
      [1, 1, -1],
      [1, 1, 1],
      [-1, 1, 1],
    ]),
  ).toBe(-1);
});

test.each([
  "-1,-1\r\n-1,13\r\n\r\n",
  " -1\t-1\n-1; 13",
  "Board\n. _ / -1 13",
  '"-1","-1"\n-1,13.0',
])("reads %j", (text) => {
  expect(puzzle.readText(text)).toEqual({
    board: [
      [-1, -1],
      [-1, 13],
    ],
  });
});

test.each(["1-", "-", "1-1", "--1", "99999999999999999999"])("rejects the cell %s", (cell) => {
  expect(() => puzzle.readText(`-1 -1\n-1 ${cell}\n`)).toThrow(`row 2: "${cell}"`);
});

test("explain lists the rolls", () => {
  const input = { squares: 30, jumps: [[3, 25]] };
  expect(puzzle.explain(solve(input), input).slice(1)).toEqual([
    "1: roll 2, ladder from 3 to 25",
    "2: roll 5 to 30",
  ]);
});

test.each([
  [
    {
      board: [
        [-1, -1],
        [-1, 5],
      ],
    },
    "board, row 2, column 2: expected -1 or a square from 1 to 4, received 5",
  ],
  [
    {
      board: [
        [2, -1],
        [-1, -1],
      ],
    },
    "the last square, 4, cannot jump to 2",
  ],
  [{ board: [[-1, -1]] }, "expected a square grid, received 1×2"],
  [{ squares: 9, jumps: [[2, 10]] }, "received [2,10]"],
  [
    {
      squares: 9,
      jumps: [
        [2, 2],
        [2, 5],
      ],
    },
    "square 2 leads both to 2 and to 5",
  ],
  [{ squares: 9, die: 0 }, "die: expected an integer from 1 to 1000, received 0"],
  [{ squares: 1e12 }, "to 134217728"],
  [{ jumps: [] }, "either board, or squares and jumps"],
])("rejects %j", (input, message) => {
  expect(() => solve(input)).toThrow(message);
});
