import { checkProblem, distances, explore, loadDistances } from "@breadthwise/core-search";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { children, decode, encode, problem } from "./mod.ts";
import { createPancakes, createTorus } from "./test_support/definitions.ts";
import {
  generatePuzzle,
  listNaiveChildren,
  range,
  searchNaively,
  toKPuzzle,
} from "./test_support/random_puzzles.ts";

const toJsonSet = (states: unknown[]) => new Set(states.map((state) => JSON.stringify(state)));

test.each([
  { keys: "dense", maxSize: 5, maxSetCount: 3, numRuns: 150 },
  { keys: "words", maxSize: 14, maxSetCount: 5, numRuns: 40 },
])(
  "random definitions agree with a naive search, mostly with $keys keys",
  async (options) => {
    const keyKinds = new Set<string>();
    const arbitrary = generatePuzzle(options.maxSize, options.maxSetCount);
    const property = fc.property(arbitrary, fc.boolean(), (puzzle, isQuarterMetric) => {
      const quarterTurns = isQuarterMetric || options.keys === "words";
      const input = { definition: toKPuzzle(puzzle), quarterTurns };
      const expected = searchNaively(puzzle.solved, puzzle, { quarterTurns }, 300);
      const rules = problem(input);
      keyKinds.add(rules.packed.size === undefined ? "words" : "dense");
      const maxDepth = expected.isComplete ? undefined : expected.layers.length - 1;
      const table = distances(rules, { maxDepth, maxBytes: 2 ** 26 });
      expect(table.layers).toEqual(expected.layers);
      expect(
        new Map(Array.from(table, ({ state, depth }) => [JSON.stringify(state), depth])),
      ).toEqual(expected.distances);
      const state = JSON.parse([...expected.distances.keys()].at(-1)!);
      expect(decode(encode(state, input), input)).toEqual(state);
      expect(toJsonSet([state, ...children(state, input)])).toEqual(
        toJsonSet([state, ...listNaiveChildren(state, puzzle, { quarterTurns })]),
      );
    });
    await fc.assert(property, { seed: 18, numRuns: options.numRuns });
    expect(keyKinds).toContain(options.keys);
  },
  60_000,
);

test("bitmaps and the queue give the same layers on random definitions", async () => {
  let bitmapCount = 0;
  const property = fc.property(generatePuzzle(7, 3), (puzzle) => {
    const rules = problem({ definition: toKPuzzle(puzzle), quarterTurns: true });
    const { size = Infinity } = rules.packed;
    if (size < 2 ** 16 || size > 2 ** 20) return;
    bitmapCount++;
    expect(explore(rules).layers).toEqual(distances(rules).layers);
  });
  await fc.assert(property, { seed: 18, numRuns: 250 });
  expect(bitmapCount).toBeGreaterThan(10);
}, 60_000);

test("9 pancakes have the published layers, with a key for each state", () => {
  const rules = problem({ definition: createPancakes(9) });
  expect(rules.packed.size).toBe(362_880);
  expect(explore(rules).layers).toEqual([
    1, 8, 56, 391, 2278, 10666, 38015, 93585, 132697, 79379, 5804,
  ]);
});

test("a ranking omits the parity that the moves preserve", () => {
  expect(problem({ definition: createTorus(3) }).packed.size).toBe(362_880 / 2);
});

test("keys above 2^31 decode to their states", () => {
  const rules = problem({ definition: createPancakes(13), start: range(13).reverse() });
  expect(rules.packed.size).toBe(6_227_020_800);
  expect(checkProblem(rules, { maxStates: 200 }).findings).toEqual([]);
  expect(explore(rules, { maxDepth: 3, maxBytes: 2 ** 26 }).layers).toEqual([1, 12, 132, 1451]);
});

test("14 pancakes have words in memory, and dense keys on disk", () => {
  const {
    start,
    packed: words,
    createExternalPacking,
  } = problem({ definition: createPancakes(14) });
  const dense = createExternalPacking()!;
  expect([words.words, dense.size]).toEqual([2, 87_178_291_200]);
  for (const packed of [words, dense])
    expect(explore({ start, packed }, { maxDepth: 3 }).layers).toEqual([1, 13, 156, 1871]);
});

test("independent orbits are ranked as separate factors, and coupled ones as one group", () => {
  const swap = (first: number, second: number) => range(10).with(first, second).with(second, first);
  const shifts = [
    { name: "left", permutation: [1, 2, 3, 4, 0, 5, 6, 7, 8, 9] },
    { name: "right", permutation: [0, 1, 2, 3, 4, 6, 7, 8, 9, 5] },
  ];
  const swaps = [swap(0, 1), swap(5, 6)];
  const coupled = { name: "both", permutation: swaps[0].map((source) => swaps[1][source]) };
  const independent = swaps.map((permutation, index) => ({ name: "ab"[index], permutation }));
  for (const [moves, size] of [
    [independent, 120 * 120],
    [[coupled], 120 * 60],
  ] as const) {
    const rules = problem({ definition: [...shifts, ...moves] });
    expect([rules.packed.size, explore(rules).states]).toEqual([size, size]);
  }
});

test("identical pieces whose ranking would be sparse get word keys", () => {
  const shift = range(30).map((position) => (position + 1) % 30);
  const goal = range(30).map((position) => Math.floor(position / 15));
  const rules = problem({ definition: [{ name: "shift", permutation: shift }], goal });
  expect(rules.packed.words).toBe(1);
  expect(explore(rules).layers).toEqual([1, 29]);
});

test("a puzzle that is too large to rank falls back without allocating tables", () => {
  const before = process.memoryUsage().arrayBuffers;
  const rules = problem({ definition: createPancakes(200) });
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(2 ** 24);
  expect(explore(rules, { maxDepth: 2 }).layers).toEqual([1, 199, 199 * 198]);
});

test("a saved table gives hints, and a state without a key is an error", () => {
  const input = { definition: createTorus(3), scramble: "rowA columnB" };
  const rules = problem(input);
  const table = loadDistances(rules, distances(rules, { from: "goals" }).toBytes());
  expect(table.getHint(rules.start!)).toMatchObject({ distance: 2, move: "columnB'" });
  expect(() => encode([1, 0, 2, 3, 4, 5, 6, 7, 8], input)).toThrow(/outside the group/);
});
