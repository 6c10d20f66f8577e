import { explore } from "@breadthwise/core-search";
import { checkContract } from "@breadthwise/puzzle-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { children, countSolutions, problem, puzzle, solve, solveCluster } from "./mod.ts";

const isSolved = (board) => board.lastIndexOf("A") % 6 === 5;

/** Moves each vehicle one square at a time until it is blocked. */
function getNaiveChildren(board) {
  const childBoards = [];
  for (const name of new Set(board.replaceAll(/[.x]/g, ""))) {
    const isHorizontal = board[board.indexOf(name) + 1] === name;
    for (const step of isHorizontal ? [-1, 1] : [-6, 6]) {
      for (const cells = board.split(""); ;) {
        const ends = [cells.indexOf(name), cells.lastIndexOf(name)];
        const [head, tail] = step < 0 ? ends : ends.reverse();
        if (
          cells[head + step] !== "." ||
          (isHorizontal && Math.floor((head + step) / 6) !== Math.floor(head / 6))
        )
          break;
        [cells[head + step], cells[tail]] = [name, "."];
        childBoards.push(cells.join(""));
      }
    }
  }
  return childBoards;
}

/** Computes the depth and the shortest-path count of each board. */
function solveNaively(starts) {
  const visited = new Map(starts.map((board) => [board, { depth: 0, pathCount: 1n }]));
  for (const [board, { depth, pathCount }] of visited) {
    for (const next of getNaiveChildren(board)) {
      const entry = visited.getOrInsert(next, { depth: depth + 1, pathCount: 0n });
      if (entry.depth === depth + 1) entry.pathCount += pathCount;
    }
  }
  return visited;
}

/** Crowded boards, whose clusters are small. Length 1 is a wall. */
const boards = fc
  .tuple(
    fc.nat(2),
    fc.array(fc.tuple(fc.nat(35), fc.constantFrom(1, 6), fc.constantFrom(1, 2, 2, 2, 3, 4)), {
      minLength: 30,
      maxLength: 30,
    }),
  )
  .map(([offset, pieces]) => {
    const cells = new Array(36).fill(".").fill("A", 12 + offset, 14 + offset);
    pieces.forEach(([first, stride, length], index) => {
      const squares = Array.from({ length }, (_, segment) => first + segment * stride);
      if (
        squares.some((square) => cells[square] !== ".") ||
        (stride === 1 && (first % 6) + length > 6)
      )
        return;
      for (const square of squares)
        cells[square] = length === 1 ? "x" : "BCDEFGHIJKLMNOPQRSTUVWXYZabcde"[index];
    });
    return { board: cells.join("") };
  });

test("distance, count, cluster, hardest position and hints agree with a naive solver", async () => {
  await fc.assert(
    fc.property(boards, ({ board }) => {
      const forward = solveNaively([board]);
      const goals = [...forward.keys()].filter(isSolved);
      const backward = solveNaively(goals);
      const optimalDistance = backward.get(board)?.depth;
      for (const strategy of ["auto", "one-way"])
        expect(solve({ board }, { strategy }).distance).toBe(optimalDistance);
      const nearest = goals
        .map((goal) => forward.get(goal))
        .filter(({ depth }) => depth === optimalDistance);
      expect(countSolutions({ board }).count).toBe(
        nearest.reduce((sum, { pathCount }) => sum + pathCount, 0n),
      );

      const cluster = solveCluster({ board });
      const maxDistance = [...backward.values()].at(-1)?.depth;
      expect([cluster.states, cluster.hardest?.distance]).toEqual([forward.size, maxDistance]);
      expect(backward.get(cluster.hardest?.board)?.depth).toBe(maxDistance);
      for (const position of forward.keys().take(10)) {
        const depth = backward.get(position)?.depth;
        const hint = cluster.hint(position);
        expect([cluster.distanceFrom(position), hint?.distance]).toEqual([
          depth,
          depth || undefined,
        ]);
        if (!hint) continue;
        expect(getNaiveChildren(position)).toContain(hint.board);
        expect(backward.get(hint.board).depth).toBe(depth - 1);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("satisfies the Puzzle contract", async () => {
  expect(checkContract(puzzle, await fc.sample(boards, { seed: 2, numRuns: 5 }))).toEqual([]);
});

test("the hardest board without walls", () => {
  const board = "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo";
  expect(solve({ board }).distance).toBe(51);
  expect(explore(problem({ board })).states).toBe(4780);
  expect(solveCluster({ board }).hardest.distance).toBe(51);
  expect(() => solveCluster({ board }, { maxStates: 100 })).toThrow("maxStates");
});

test("rejects the bidirectional strategy, because the goal is a predicate", () => {
  expect(() => solve(puzzle.sample, { strategy: "bidirectional" })).toThrow("bidirectional");
});

test("rejects a position with different vehicles or walls", () => {
  const input = { board: "AAB.....B".padEnd(36, ".") };
  for (const other of ["AA.B.....B", ".AA.....B", ".AB.....B", "AAB.....B..x", "AAB"]) {
    expect(() => children(other.padEnd(36, "."), input)).toThrow("does not have the vehicles");
  }
});

test.each([
  "10 oGIBBBoGICCCAAIJoooDDJoKoHEEoKoHFFFo 304\n",
  "Puzzle\r\noGIBBB\r\noGICCC\r\nAAIJoo\r\noDDJoK\r\noHEEoK\r\no,H,F,F,F,o\r\n",
  "oGIBBB / oGICCC / AAIJoo / oDDJoK / oHEEoK / oHFFFo",
])("reads %j", (text) => {
  expect(puzzle.readText(text)).toEqual(puzzle.sample);
});

test.each(["X", "r", "R"])("%s in the third row is the red car, if A is elsewhere", (name) => {
  const board = `....AA...B..${name}${name}.B`.padEnd(36, ".");
  expect(solve({ board }).moves).toEqual([expect.stringMatching(/^B /), `${name} right 4`]);
});

test.each([
  ["............AAXX".padEnd(36, "."), "either A or X"],
  ["AA..........xx".padEnd(36, "."), "walls or the red car"],
  ["AA".padEnd(35, "."), "has 35"],
  ["AA?".padEnd(36, "."), '"?" is not empty'],
  ["AAB".padEnd(36, "."), "B covers one square"],
  [
    "AA...BB".padEnd(36, "."),
    "B is not contiguous in one row or column: it occupies [[0,5],[1,0]]",
  ],
  ["BB".padEnd(36, "."), "has no car A"],
  ["A.....A".padEnd(36, "."), "A must be horizontal"],
])("rejects %s", (board, message) => {
  expect(() => solve({ board })).toThrow(message);
});
