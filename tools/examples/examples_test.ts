import { checkProblem, explore, shortestPath, unpack } from "@breadthwise/core-search";
import * as fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import cube from "./cube.ts";
import jugs from "./jugs.ts";
import denseTwelve, { pancakes as createDense } from "./pancakes.ts";
import plainNine, { pancakes as createPlain } from "./pancakes_plain.ts";
import pegSolitaire from "./peg_solitaire.ts";
import wordsNine, { pancakes as createWords } from "./pancakes_words.ts";

const createSortedStack = (length) => Array.from({ length }, (_, index) => index + 1);
const getStack = (state) => state.PIECES.pieces;
const createStackArbitrary = (length) =>
  fc.shuffledSubarray(createSortedStack(length), { minLength: length });

test("the jugs take six moves", () => {
  expect(shortestPath(jugs).distance).toBe(6);
});

test("the cube has its known layers (OEIS A079761)", () => {
  expect(explore(cube).layers).toEqual([
    1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644,
  ]);
});

test("peg solitaire has its known first layers (OEIS A112737)", () => {
  expect(explore(pegSolitaire, { maxDepth: 9 }).layers).toEqual([
    1, 1, 2, 8, 39, 171, 719, 2757, 9751, 31312,
  ]);
});

test("swapping two adjacent corners of the cube takes 10 turns", () => {
  expect(shortestPath(cube).moves).toHaveLength(10);
});

test.each(createSortedStack(9))("every version finds the same layers for %i pancakes", (n) => {
  const { layers } = explore(createPlain(createSortedStack(n)));
  expect(layers.length - 1).toBe([0, 1, 3, 4, 5, 7, 8, 9, 10][n - 1]);
  expect(explore(createWords(createSortedStack(n))).layers).toEqual(layers);
  expect(explore(createDense(n)).layers).toEqual(layers);
});

test.each([3, 7, 8, 10, 12, 13, 14, 18])(
  "packed stacks of %i have the plain children",
  async (n) => {
    const dense = unpack(createDense(n));
    const words = n <= 14 && unpack(createWords(createSortedStack(n)));
    await fc.assert(
      fc.property(createStackArbitrary(n), (stack) => {
        const expected = createPlain(stack).children(stack);
        expect(dense.children(stack).map(getStack)).toEqual(expected);
        if (words) expect(words.children(stack)).toEqual(expected);
      }),
      { seed: n, numRuns: 200 },
    );
  },
);

test.each(["one-way", "bidirectional"])("every version finds the same path, %s", (strategy) => {
  const { path } = shortestPath(plainNine, { strategy });
  expect(path.at(-1)).toEqual(createSortedStack(9));
  expect(shortestPath(wordsNine, { strategy }).path).toEqual(path);
  expect(shortestPath(createDense(9, plainNine.start), { strategy }).path.map(getStack)).toEqual(
    path,
  );
});

test("every example satisfies its preconditions", () => {
  for (const example of [jugs, cube, plainNine, wordsNine, denseTwelve, pegSolitaire]) {
    expect(checkProblem(example, { maxStates: 300 }).findings).toEqual([]);
  }
});

test("the listings in the guide equal the example files", () => {
  const readText = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const listings = /\(\.\.\/tools\/examples\/(\w+\.ts)\):\n\n```ts(?: ignore)?\n([^]*?)```/g;
  const matches = [...readText("../../docs/modelling.md").matchAll(listings)];
  expect(matches.map(([, name]) => name)).toEqual([
    "pancakes_plain.ts",
    "pancakes_words.ts",
    "pancakes.ts",
    "cube.ts",
  ]);
  for (const [, name, code] of matches) expect(code).toBe(readText(name));
});
