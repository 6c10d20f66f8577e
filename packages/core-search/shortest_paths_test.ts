import { describe, expect, test } from "vitest";
import { countShortestPaths, shortestPaths } from "./mod.ts";
import {
  assertForGraphs,
  models,
  getNaivePaths,
  getStrategyVariants,
} from "./test_support/graphs.ts";

describe.each(models)("over %s", (_, model) => {
  test("every strategy counts and lists exactly the oracle's paths", async () => {
    await assertForGraphs((graph, random) => {
      const expected = getNaivePaths(graph).map(String).toSorted();
      for (const [variant, options] of getStrategyVariants(graph, random)) {
        const { problem, unwrap } = model(graph, variant);
        expect(countShortestPaths(problem, options).count).toBe(BigInt(expected.length));
        const listed = Array.from(shortestPaths(problem, options), (path) =>
          String(path.map(unwrap)),
        );
        expect(listed.toSorted()).toEqual(expected);
      }
    }, 600);
  });
});

const grid = {
  start: [0, 0],
  goal: [39, 39],
  reversible: true,
  children: ([x, y]) =>
    [
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
      [x, y - 1],
    ].filter((cell) => cell.every((n) => n >= 0 && n < 40)),
};

test.each(["one-way", "bidirectional"])(
  "%s counts C(78, 39) paths across a 40×40 grid",
  (strategy) => {
    let binomial = 1n;
    for (let k = 1n; k <= 39n; k++) binomial = (binomial * (39n + k)) / k;
    expect(countShortestPaths(grid, { strategy }).count).toBe(binomial);
  },
);

test("does not expand states off the shortest paths", () => {
  let calls = 0;
  const problem = { ...grid, goal: [0, 39], children: (cell) => (calls++, grid.children(cell)) };
  expect([...shortestPaths(problem, { strategy: "one-way" })]).toHaveLength(1);
  expect(calls).toBeLessThan(2000);
});

const coins = {
  start: [0, 0, 0],
  goal: [1, 1, 1],
  reversible: true,
  children: (faces) => faces.map((face, coin) => faces.with(coin, 1 - face)),
};
const getHeadCount = (faces) => faces.filter(Boolean).length;

test.each(["one-way", "bidirectional"])(
  "%s: a symmetry key does not change the count or the list",
  (strategy) => {
    const expected = [...shortestPaths(coins, { strategy })];
    expect(expected).toHaveLength(6);
    expect([...shortestPaths({ ...coins, key: getHeadCount }, { strategy })]).toEqual(expected);
    expect(countShortestPaths({ ...coins, key: getHeadCount }, { strategy }).count).toBe(6n);
  },
);

test("starts that only the key merges count separately", () => {
  const problem = {
    ...coins,
    start: undefined,
    starts: [
      [1, 0, 0],
      [0, 1, 0],
      [1, 0, 0],
    ],
    key: getHeadCount,
  };
  expect(countShortestPaths(problem).count).toBe(4n);
  expect(countShortestPaths({ ...problem, goal: [0, 0, 1] }).count).toBe(2n);
});

test("instances with private fields are compared through their getters", () => {
  class Coins {
    #faces;
    constructor(faces) {
      this.#faces = faces;
    }
    get faces() {
      return this.#faces;
    }
  }
  const children = ({ faces }) =>
    [...coins.children(faces), ...coins.children(faces)].map((next) => new Coins(next));
  const problem = {
    start: new Coins(coins.start),
    goal: new Coins(coins.goal),
    children,
    key: ({ faces }) => getHeadCount(faces),
  };
  expect(countShortestPaths(problem).count).toBe(6n);
});

test("maxStates covers the rest of the goal's layer", () => {
  const children = (n) => (n > 0 ? [] : Array.from({ length: 1000 }, (_, index) => index + 1));
  const result = countShortestPaths(
    { start: 0, isGoal: (n) => n === 1, children },
    { maxStates: 10 },
  );
  expect(result).toMatchObject({ status: "stopped", reason: "maxStates", atLeast: 1 });
});

test("an abort ends the listing", () => {
  const controller = new AbortController();
  const paths = shortestPaths(grid, { signal: controller.signal });
  paths.next();
  controller.abort();
  expect(() => paths.take(1000).toArray()).toThrow("stopped (aborted)");
});

test("throws when a limit stops the search", () => {
  expect(() => [...shortestPaths(grid, { maxStates: 10 })]).toThrow("stopped (maxStates)");
});
