import { explore, shortestPath } from "@breadthwise/core-search";
import { checkContract } from "@breadthwise/puzzle-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { children, decode, encode, problem, puzzle, slidingPuzzle, solve } from "./mod.ts";

function getNaiveChildren(board) {
  const row = board.findIndex((tiles) => tiles.includes(0));
  const column = board[row].indexOf(0);
  return [
    [row - 1, column],
    [row + 1, column],
    [row, column - 1],
    [row, column + 1],
  ]
    .map(([r, c]) => board[r]?.[c])
    .filter(Boolean)
    .map((moved) =>
      board.map((tiles) => tiles.map((tile) => (tile === moved ? 0 : tile || moved))),
    );
}

function computeNaiveDepths(start) {
  const visited = new Map([[String(start), [start, 0]]]);
  for (const [board, depth] of visited.values()) {
    for (const child of getNaiveChildren(board))
      if (!visited.has(String(child))) visited.set(String(child), [child, depth + 1]);
  }
  return new Map(visited.entries().map(([key, [, depth]]) => [key, depth]));
}

function createBoardArbitrary(rowCount, columnCount) {
  const tiles = [...Array(rowCount * columnCount).keys()];
  return fc
    .shuffledSubarray(tiles, { minLength: tiles.length })
    .map((cells) =>
      Array.from({ length: rowCount }, (_, row) =>
        cells.slice(row * columnCount, (row + 1) * columnCount),
      ),
    );
}

/** Generates a goal and a board at the end of a non-backtracking random walk from it. */
function createScrambleArbitrary(rowCount, columnCount, moveCount) {
  const choiceLists = fc.noBias(
    fc.array(fc.nat(11), { minLength: moveCount, maxLength: moveCount }),
  );
  return fc
    .tuple(fc.noBias(createBoardArbitrary(rowCount, columnCount)), choiceLists)
    .map(([goal, choices]) => {
      let [board, previous] = [goal, goal];
      for (const choice of choices) {
        const candidates = getNaiveChildren(board).filter(
          (child) => String(child) !== String(previous),
        );
        [board, previous] = [candidates[choice % candidates.length] ?? previous, board];
      }
      return { board, goal };
    });
}

const assertProperty = (arbitrary, predicate, numRuns) =>
  fc.assert(fc.property(arbitrary, predicate), { seed: 1, numRuns });
const sideLength = fc.integer({ min: 1, max: 10 });

test("moves and keys agree with naive rules on every shape", async () => {
  const anyBoard = fc
    .tuple(sideLength, sideLength)
    .chain(([rowCount, columnCount]) => createBoardArbitrary(rowCount, columnCount));
  await assertProperty(
    anyBoard,
    (board) => {
      expect(children(board).map(String).toSorted()).toEqual(
        getNaiveChildren(board).map(String).toSorted(),
      );
      expect(decode(encode(board), { board })).toEqual(board);
    },
    1000,
  );
});

test.each([
  [1, 1],
  [1, 4],
  [4, 1],
  [2, 2],
  [2, 3],
  [3, 2],
])("%i×%i agrees with a naive solver, for any goal", async (rowCount, columnCount) => {
  await assertProperty(
    fc.record({
      board: createBoardArbitrary(rowCount, columnCount),
      goal: createBoardArbitrary(rowCount, columnCount),
    }),
    (input) => {
      const expected = computeNaiveDepths(input.board).get(String(input.goal));
      for (const strategy of ["auto", "one-way"])
        expect(solve(input, { strategy }).distance).toBe(expected);
    },
    100,
  );
});

test.each([
  [4, 4, 30],
  [3, 5, 30],
  [8, 2, 36],
  [5, 5, 22],
  [1, 13, 5],
  [2, 40, 24],
  [10, 10, 14],
])("the bound keeps %i×%i optimal, for any goal", async (rowCount, columnCount, moveCount) => {
  await assertProperty(
    createScrambleArbitrary(rowCount, columnCount, moveCount),
    (input) => {
      expect(solve(input).distance).toBe(solve(input, { strategy: "bidirectional" }).distance);
    },
    10,
  );
});

test.each([
  [4, 4, 120],
  [3, 5, 90],
  [2, 7, 150],
])("tables for %i×%i are admissible", async (rowCount, columnCount, moveCount) => {
  await assertProperty(
    createScrambleArbitrary(rowCount, columnCount, moveCount),
    (input) => {
      const { packed } = problem(input);
      const { path } = solve(input);
      const bounds = path.map((board) => packed.lowerBound(packed.encode(board), 0));
      expect(bounds.filter((bound, step) => bound > path.length - 1 - step)).toEqual([]);
      const tail = { ...input, board: path.at(-Math.min(31, path.length)) };
      const bounded = shortestPath({ ...problem(tail), packed });
      expect(bounded.distance).toBe(solve(tail, { strategy: "bidirectional" }).distance);
    },
    3,
  );
});

test("satisfies the Puzzle contract", async () => {
  const inputs = await Promise.all(
    [
      [2, 5],
      [4, 4],
      [5, 6],
    ].map(([r, c]) => fc.sample(createScrambleArbitrary(r, c, 12), { seed: 1, numRuns: 2 })),
  );
  expect(checkContract(puzzle, inputs.flat())).toEqual([]);
});

test("returns the expected results for the classic examples", () => {
  expect(
    slidingPuzzle([
      [4, 1, 2],
      [5, 0, 3],
    ]),
  ).toBe(5);
  expect(
    slidingPuzzle([
      [1, 2, 3],
      [5, 4, 0],
    ]),
  ).toBe(-1);
  expect(
    slidingPuzzle([
      [1, 3, 5, 6],
      [0, 13, 14, 9],
      [11, 4, 8, 12],
      [10, 7, 15, 2],
    ]),
  ).toBe(45);
});

test("the bidirectional search marks a tenth of what the one-way search does", () => {
  const input = {
    board: [
      [8, 6, 7],
      [2, 5, 4],
      [3, 0, 1],
    ],
  };
  expect(solve(input).distance).toBe(31);
  expect(solve(input).stats.marked).toBeLessThan(20_000);
  expect(solve(input, { strategy: "one-way" }).stats.marked).toBeGreaterThan(181_000);
});

test.each(["2x4", "3x3"])("the layers of %s agree with a naive count", (shape) => {
  const input = puzzle.readText(shape);
  const layers = [];
  for (const depth of computeNaiveDepths(input.board).values())
    layers[depth] = (layers[depth] ?? 0) + 1;
  expect(explore(problem(input)).layers).toEqual(layers);
});

test("reports atLeast when maxStates stops the search", () => {
  const input = puzzle.readText("0 24 23 22 21/20 19 18 17 16/15 14 13 12 11/10 9 8 7 6/5 4 3 2 1");
  const result = solve(input, { maxStates: 100_000 });
  expect(result.status).toBe("stopped");
  expect(result.atLeast).toBeGreaterThanOrEqual(112);
});
