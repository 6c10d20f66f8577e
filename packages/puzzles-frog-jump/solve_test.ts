import { countShortestPaths } from "@breadthwise/core-search";
import { readInput } from "@breadthwise/puzzle-kit";
import { checkContract } from "@breadthwise/puzzle-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { canCross, children, decode, encode, problem, puzzle, solve } from "./mod.ts";

const getNaiveChildren = ([stone, lastJump], stones) =>
  [lastJump - 1, lastJump, lastJump + 1]
    .filter((jump) => jump > 0 && stones.includes(stone + jump))
    .map((jump) => [stone + jump, jump]);

/** Enumerates every sequence of jumps, without deduplication. */
function solveNaively(stones) {
  let frogs = [[stones[0], 0]];
  for (let distance = 0; frogs.length > 0; distance++) {
    const count = frogs.filter(([stone]) => stone === stones.at(-1)).length;
    if (count > 0) return { distance, count: BigInt(count) };
    frogs = frogs.flatMap((frog) => getNaiveChildren(frog, stones));
  }
  return { distance: undefined, count: 0n };
}

function createStones(first, gaps) {
  const stones = [first];
  for (const gap of gaps) stones.push(stones.at(-1) + gap);
  return stones;
}

const rivers = fc
  .tuple(
    fc.constantFrom(0, 7, 2 ** 31 - 5, Number.MAX_SAFE_INTEGER - 200),
    fc.array(fc.constantFrom(1, 1, 1, 1, 2, 2, 3, 4, 7), { maxLength: 24, size: "max" }),
  )
  .map(([first, gaps]) => ({ stones: createStones(first, gaps) }));

test.each(["auto", "one-way"])("%s agrees with a naive solver", async (strategy) => {
  await fc.assert(
    fc.property(rivers, (river) => {
      const { distance, count } = solveNaively(river.stones);
      const result = solve(river, { strategy });
      expect(result.distance).toBe(distance);
      expect(canCross(river.stones)).toBe(distance !== undefined);
      expect(countShortestPaths(problem(river), { strategy }).count).toBe(count);
      for (const frog of result.path ?? []) {
        expect(children(frog, river)).toEqual(getNaiveChildren(frog, river.stones));
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("satisfies the Puzzle contract", async () => {
  expect(checkContract(puzzle, await fc.sample(rivers, { seed: 2, numRuns: 30 }))).toEqual([]);
});

test("returns the expected results for the classic examples", () => {
  expect(canCross([0, 1, 3, 5, 6, 8, 12, 17])).toBe(true);
  expect(canCross([0, 1, 2, 3, 4, 8, 9, 11])).toBe(false);
  expect(solve({ stones: [5] }).distance).toBe(0);
  expect(solve({ stones: [0, 1, 2, 3, 6, 7, 8, 11] }).distance).toBe(5);
});

test("supports keys wider than 32 bits when every jump is longer than the last", () => {
  const river = {
    stones: createStones(
      0,
      Array.from({ length: 100_000 }, (_, index) => index + 1),
    ),
  };
  const { distance, path } = solve(river);
  expect(distance).toBe(100_000);
  expect(decode(encode(path.at(-1), river), river)).toEqual([5_000_050_000, 100_000]);
});

test("reports an uncrossable gap, and still expands the stones after it", () => {
  const river = { stones: [0, 1, 2 ** 53 - 2, 2 ** 53 - 1] };
  expect(solve(river).reason).toContain("from 1 to 9007199254740990");
  expect(children([2 ** 53 - 2, 0], river)).toEqual([[2 ** 53 - 1, 1]]);
});

test.each(["0 1 3", "stone\r\n0\r\n1\r\n3\r\n", "0;1;3;", "[0,1,3]", "Input: stones = [0,1,3]"])(
  "reads %j",
  (text) => {
    expect(puzzle.check(readInput(text, puzzle))).toEqual({ stones: [0, 1, 3] });
  },
);

test.each([
  [[0, 3, 1], "stones[2]: positions must be strictly increasing, but 1 follows 3"],
  [[0, 0], "stones[1]: positions must be strictly increasing, but 0 follows 0"],
  [[0, 1.5], "stones[1]: expected an integer from 0 to 9007199254740991, received 1.5"],
  [[-1, 0], "stones[0]: expected an integer"],
  [[0, "1"], 'received "1"'],
  [[], "stones: it is empty"],
])("rejects %j", (stones, message) => {
  expect(() => solve({ stones })).toThrow(message);
});

test("rejects the bidirectional strategy, invalid states and too many stones", () => {
  expect(() => solve(puzzle.sample, { strategy: "bidirectional" })).toThrow("isGoal");
  expect(() => encode([2, 1], puzzle.sample)).toThrow("no stone at 2");
  expect(() => encode([3, 3], puzzle.sample)).toThrow("the jump to 3");
  expect(() => canCross(new Array(10_000_001))).toThrow("the limit is 10000000");
});
