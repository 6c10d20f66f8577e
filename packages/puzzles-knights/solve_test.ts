import { shortestPath } from "@breadthwise/core-search";
import { checkContract } from "@breadthwise/puzzle-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gatherKnights, knightDistances, problem, puzzle, solve } from "./mod.ts";

function getNaiveChildren([x, y], { size, blocked, piece }) {
  const isFree = (u, v) =>
    u >= 0 && v >= 0 && u < size[0] && v < size[1] && !blocked.some(([a, b]) => a === u && b === v);
  const targets = [];
  for (const [dx, dy] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]) {
    if (piece === "horse" && !isFree(x + dx, y + dy)) continue;
    for (const sign of [1, -1]) targets.push([x + 2 * dx + sign * dy, y + 2 * dy + sign * dx]);
  }
  return targets.filter(([u, v]) => isFree(u, v));
}

function computeNaiveDistances(start, input) {
  const days = new Map([[String(start), 0]]);
  for (const [key, day] of days) {
    for (const next of getNaiveChildren(key.split(",").map(Number), input))
      days.getOrInsert(String(next), day + 1);
  }
  return days;
}

function solveNaively(input) {
  const maps = input.knights.map((knight) => computeNaiveDistances(knight, input));
  const ranked = [...maps[0].keys()]
    .filter((key) => maps.every((map) => map.has(key)))
    .map((key) => {
      const days = maps.map((map) => map.get(key));
      return [Math.max(...days), days.reduce((a, b) => a + b), ...key.split(",").map(Number)];
    });
  return ranked.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3])[0];
}

const sideLength = fc.integer({ min: 1, max: 8 });
const inputs = fc.tuple(sideLength, sideLength).chain(([xExtent, yExtent]) => {
  const square = fc.tuple(fc.nat(xExtent - 1), fc.nat(yExtent - 1));
  return fc
    .tuple(
      fc.array(square, { minLength: 1, maxLength: 4 }),
      fc.array(square),
      fc.constantFrom("knight", "horse"),
    )
    .map(([knights, walls, piece]) => {
      const blocked = walls.filter((wall) => !knights.map(String).includes(String(wall)));
      return { size: [xExtent, yExtent], knights, blocked, piece };
    });
});

test("gathers where a naive solver does, by legal paths, within any maxDepth", async () => {
  await fc.assert(
    fc.property(inputs, fc.constantFrom(undefined, 0, 1, 2, 3), (input, maxDepth) => {
      const best = solveNaively(input);
      const result = solve(input, { maxDepth });
      if (!best && maxDepth === undefined) expect(result.status).toBe("unreachable");
      else if (!best) expect(result.status).not.toBe("solved");
      else if (best[0] > maxDepth)
        expect(result).toMatchObject({ reason: "maxDepth", atLeast: maxDepth + 1 });
      else {
        expect([result.distance, result.total, ...result.square]).toEqual(best);
        expect(result.paths.flat().length).toBe(result.total + input.knights.length);
        result.paths.forEach((path, knight) => {
          expect([path[0], path.at(-1)]).toEqual([input.knights[knight], result.square]);
          path
            .slice(1)
            .forEach((to, step) => expect(getNaiveChildren(path[step], input)).toContainEqual(to));
        });
      }
    }),
    { seed: 1, numRuns: 800 },
  );
});

test.each(["one-way", "bidirectional"])(
  "one knight's problem agrees under %s",
  async (strategy) => {
    await fc.assert(
      fc.property(inputs, (input) => {
        const goal = input.knights.at(-1);
        const { distance } = shortestPath({ ...problem(input), goal }, { strategy });
        expect(distance).toBe(computeNaiveDistances(input.knights[0], input).get(String(goal)));
      }),
      { seed: 2, numRuns: 400 },
    );
  },
);

test("satisfies the Puzzle contract", async () => {
  expect(checkContract(puzzle, await fc.sample(inputs, { seed: 3, numRuns: 40 }))).toEqual([]);
});

test("returns the expected distance maps and meeting square on 5×5", () => {
  const { knights } = puzzle.sample;
  expect(
    knights.map((from) =>
      knightDistances(5, from)
        .map((row) => row.join(""))
        .join(" "),
    ),
  ).toEqual([
    "03232 34123 21432 32323 23234",
    "32123 23230 32123 23412 32323",
    "12321 23032 12321 41214 32323",
    "32323 23412 32123 23230 32123",
  ]);
  expect(gatherKnights(5, knights)).toMatchObject({ square: [2, 1], distance: 2, total: 7 });
});

test("calls the observer with one complete forward pass per knight, in order", () => {
  const passes = [];
  const { stats } = solve(puzzle.sample, {
    observer: {
      start: () => passes.push([]),
      enqueue: (_side, _id, _parent, _depth, square) => passes.at(-1).push(square.join("")),
    },
  });
  expect(passes.map((pass) => [pass[0], pass.length])).toEqual([
    ["00", 25],
    ["14", 25],
    ["12", 25],
    ["34", 25],
  ]);
  expect(passes[0].join(" ")).toBe(
    "00 21 12 40 42 33 13 02 20 31 24 04 32 34 23 30 41 14 01 10 43 03 44 11 22",
  );
  expect(stats.marked).toBe(100);
});

test("applies limits to the total of all passes", () => {
  expect(solve(puzzle.sample, { maxStates: 100 }).status).toBe("solved");
  expect(solve(puzzle.sample, { maxStates: 60 })).toMatchObject({
    reason: "maxStates",
    stats: { marked: 60 },
  });
  expect(solve(puzzle.sample, { timeoutMs: 0 }).reason).toBe("timeout");
  expect(solve(puzzle.sample, { signal: AbortSignal.abort() }).reason).toBe("aborted");
  expect(() => solve(puzzle.sample, { strategy: "bidirectional" })).toThrow("bidirectional");
});

test("reads a saved file", () => {
  expect(puzzle.readText("My army\r\nsize: 5x9\r\n0;1\r\nB2\r\nblocked c3 (4,4)")).toEqual({
    size: [5, 9],
    knights: [[0, 1], "B2"],
    blocked: ["c3", [4, 4]],
  });
  expect(() => puzzle.readText("0,1\n2\n3,4")).toThrow('received "2"');
  expect(puzzle.readText("Y,X\n１,2").knights).toEqual([[2, 1]]);
  for (const invalidCell of ["NaN", "#REF!"]) {
    expect(() => puzzle.readText(`x,y\n${invalidCell},0\n3,4`)).toThrow(invalidCell);
  }
});

test.each([
  [{ knights: ["i1"] }, 'knights: "i1" is outside the 8×8 board'],
  [{ knights: [[0, 0.5]] }, "received [0,0.5]"],
  [{ knights: [] }, "knights: it is empty"],
  [{ knights: ["a1"], blocked: ["a1"] }, "[0,0] is a blocked square"],
  [{ knights: ["a1"], piece: "rook" }, 'piece: expected "knight" or "horse", received "rook"'],
  [{ knights: ["a1"], size: 1e6 }, "the limit is 134217728 squares"],
])("rejects %j", (input, message) => {
  expect(() => solve(input)).toThrow(message);
});
