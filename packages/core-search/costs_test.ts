import { describe, expect, test } from "vitest";
import {
  breadthFirst,
  checkProblem,
  countShortestPaths,
  distances,
  explore,
  getFingerprint,
  InputError,
  listShortestPathStates,
  shortestPath,
} from "./mod.ts";
import {
  assertForGraphs,
  getNaiveDistances,
  getNaivePaths,
  getStrategyVariants,
  models,
} from "./test_support/graphs.ts";

/** A problem from a list of [from, to, cost] over letters, from "a" to "z". */
const createProblem = (edges, fields) => ({
  start: "a",
  goal: "z",
  edges: (state) => edges.filter(([from]) => from === state).map(([, to, cost]) => ({ to, cost })),
  ...fields,
});
const line = { start: 0, goal: 9, children: (n) => [n + 1] };
const createPackedLine = (cost) => ({
  start: "0",
  goal: "9",
  packed: {
    size: 10,
    encode: Number,
    decode: String,
    cost,
    children: (key, out, at) => ((out[at] = Math.min(9, key + 1)), at + 1),
  },
});

describe.each([
  [-1, "-1"],
  [NaN, "NaN"],
  [Infinity, "Infinity"],
  ["2", '"2"'],
  [null, "null"],
  [2n, "2n"],
  [Promise.resolve(1), "a promise"],
])("a cost of %s", (cost, text) => {
  const problems = [
    [{ start: 0, goal: 9, edges: (n) => [{ to: n + 1, cost: n === 7 ? cost : 1 }] }, "7 to 8"],
    [{ ...line, cost: (from) => (from === 7 ? cost : 1) }, "7 to 8"],
    [createPackedLine((from) => (from === 7 ? cost : 1)), '"7" to "8"'],
  ];
  test.each([
    shortestPath,
    countShortestPaths,
    listShortestPathStates,
    explore,
    distances,
    checkProblem,
    (problem) => [...breadthFirst(problem)],
  ])("is an error that names the edge, in function %#", (search) => {
    for (const [problem, edgeText] of problems)
      expect(() => search(problem)).toThrow(
        new InputError(
          `Cannot search: the cost of the move from ${edgeText as string} must be a finite number of at least 0, not ${text}`,
        ),
      );
  });
});

test.each([
  [
    { ...line, cost: () => undefined },
    /from 0 to 1 must be a finite number of at least 0, not undefined/,
  ],
  [{ ...line, cost: 5 }, /cost must be a function, not 5/],
  [{ ...line, weight: () => 5 }, /has weight, which is ignored. Name it cost/],
  [{ ...line, edges: () => [] }, /only one of children and edges/],
  [createProblem([], { cost: () => 1 }), /cost would not be used/],
  [createProblem([], { parents: () => [] }), /parents needs children and cost/],
  [{ ...createPackedLine(() => 1), cost: () => 1 }, /only one of cost and packed.cost/],
  [{ ...createPackedLine(), edges: () => [] }, /a packed problem has no edges/],
  [
    createProblem([], { edges: () => ["b"] }),
    /edges of "a" gave "b", not an object with the field to/,
  ],
  [createProblem([], { edges: () => [["b", 2]] }), /gave \["b",2\], not an object/],
  [
    createProblem([], { edges: () => [{ to: "b", weight: 2 }] }),
    /has no cost. Name that field cost/,
  ],
  [createProblem([], { edges: async () => [] }), /edges of "a" returned a promise/],
  [
    createProblem([
      ["a", "b", 1e308],
      ["b", "z", 1e308],
    ]),
    /through "z" add up to more than/,
  ],
  [
    createProblem(
      [
        ["a", "b", 1],
        ["b", "a", 1],
        ["b", "z", 1],
        ["z", "b", 2],
      ],
      { reversible: true },
    ),
    /costs [12] and its reverse costs [12]/,
  ],
  [
    createProblem(
      [
        ["a", "b", 1],
        ["b", "z", 1],
      ],
      { reversible: true },
    ),
    /no moves lead back|cannot be undone/,
  ],
  [
    { start: [0], goal: [3], edges: (state) => (state[0]++, [{ to: [...state] }]) },
    /must not mutate its argument/,
  ],
])("model fault %# is an error", (problem, message) => {
  expect(() => shortestPath(problem)).toThrow(message);
});

test("a cost that changes between calls is an error", () => {
  let callCount = 0;
  expect(() => shortestPath({ ...line, cost: () => ++callCount })).toThrow(
    /its moves cost \d+, but the search found 45/,
  );
});

test("a field named edges that is not a function is the user's own", () => {
  expect(shortestPath({ ...line, edges: [[0, 1]] }).distance).toBe(9);
});

test("maxDepth with costs is an error, and maxDistance without costs limits the moves", () => {
  for (const search of [shortestPath, explore, distances])
    expect(() => search({ ...line, cost: () => 1 }, { maxDepth: 3 })).toThrow(/Use maxDistance/);
  for (const problem of [line, { ...line, lowerBound: () => 0 }])
    expect(shortestPath(problem, { maxDistance: 3.5 })).toMatchObject({
      reason: "maxDistance",
      atLeast: 4,
    });
  expect(shortestPath(line, { maxDistance: 5, maxDepth: 2 })).toMatchObject({
    reason: "maxDepth",
    atLeast: 3,
  });
});

test("an edge's label names its move, and the problem's label names the rest", () => {
  const problem = {
    start: 0,
    goal: 2,
    edges: (n) => [{ to: n + 1, label: n === 0 ? "first" : undefined }],
  };
  expect(shortestPath(problem).moves).toEqual(["first", ""]);
  expect(shortestPath({ ...problem, label: (_, to) => `to ${to}` }).moves).toEqual([
    "first",
    "to 2",
  ]);
  expect(shortestPath({ ...problem, start: 1 })).not.toHaveProperty("moves");
});

test("sums that differ only by rounding tie, and distinct integers never do", () => {
  const countPaths = (first, second, direct) =>
    countShortestPaths(
      createProblem([
        ["a", "b", first],
        ["b", "z", second],
        ["a", "z", direct],
      ]),
    ).count;
  expect(countPaths(0.1, 0.2, 0.3)).toBe(2n);
  expect(countPaths(0.1, 0.2, 0.3 + 1e-11)).toBe(1n);
  expect(countPaths(2 ** 52, 1, 2 ** 52)).toBe(1n);
  expect(countPaths(2 ** 52, 1, 2 ** 52 + 1)).toBe(2n);
});

test("costs of a billion need no more memory than costs of 1", () => {
  const createGrid = (unit) => ({
    start: [0, 0],
    goal: [99, 99],
    edges: ([x, y]) =>
      [
        [x + 1, y],
        [x, y + 1],
      ]
        .filter((to) => Math.max(...to) < 100)
        .map((to) => ({ to, cost: unit * (1 + ((x * y) % 3)) })),
  });
  let maxBytes = 2 ** 16;
  while (shortestPath(createGrid(1), { maxBytes }).status === "stopped") maxBytes *= 1.05;
  expect(maxBytes).toBeGreaterThan(2 ** 16);
  expect(shortestPath(createGrid(1e9), { maxBytes }).distance).toBe(
    1e9 * shortestPath(createGrid(1)).distance,
  );
});

test("endless searches and endless edges stop at the limits", () => {
  for (const cost of [0, 1, 0.7]) {
    const endless = { start: 0, goal: -1, edges: (n) => [{ to: n + 1, cost }] };
    expect(shortestPath(endless, { maxBytes: 2 ** 20 }).reason).toBe("maxBytes");
    expect(shortestPath(endless, { timeoutMs: 5 }).reason).toBe("timeout");
  }
  function* edges() {
    for (let to = 1; ; to++) yield { to };
  }
  expect(shortestPath({ start: 0, goal: -1, edges }, { maxBytes: 2 ** 22 }).reason).toBe(
    "maxBytes",
  );
});

test("A* expands a polynomial number of states on Martelli's graphs", () => {
  const size = 24;
  const getBound = (node) => (node < 2 ? 0 : 2 ** (node - 1) + 2 * node - 3);
  const getCost = (from, to) => 2 ** (from - 2) + from - 2 ** (to - 1) - to;
  const problem = {
    start: size,
    goal: 0,
    edges: (from) =>
      from === 1
        ? [{ to: 0, cost: 2 ** (size - 1) + size - 2 }]
        : Array.from({ length: from - 1 }, (_, index) => ({
            to: index + 1,
            cost: getCost(from, index + 1),
          })),
  };
  const result = shortestPath({ ...problem, lowerBound: getBound });
  expect(result.distance).toBe(shortestPath(problem).distance);
  expect(result.stats.expanded).toBeLessThan(size ** 2);
});

test("integer states keep their distances when they outgrow the short keys", () => {
  const count = 100_000;
  const toState = (n) => (n < 80_000 ? n : n + 2 ** 30);
  const edges = (state) =>
    [1, 2].map((step) => ({
      to: toState(((state % 2 ** 30) + step) % count),
      cost: 2 * step - 0.5,
    }));
  expect(explore({ start: 0, edges }).states).toBe(count);
  expect(shortestPath({ start: 0, goal: toState(count - 1), edges }).distance).toBe(
    1.5 * (count - 1),
  );
});

test("breadthFirst gives the moves and the cost, and expands no state ahead", () => {
  const expanded = [];
  const edges = (n) => (
    expanded.push(n),
    [
      { to: 2 * n, cost: 1 },
      { to: 2 * n + 1, cost: 2.5 },
    ]
  );
  expect(breadthFirst({ start: 1, edges }).take(4).toArray()).toEqual([
    { state: 1, depth: 0, distance: 0 },
    { state: 2, depth: 1, distance: 1 },
    { state: 4, depth: 2, distance: 2 },
    { state: 3, depth: 1, distance: 2.5 },
  ]);
  expect(expanded).toEqual([1, 2, 4]);
});

test("checkProblem compares bounds, reverse edges and merged states by cost", () => {
  const getMessages = (problem) => checkProblem(problem).findings.map(({ message }) => message);
  expect(
    getMessages(createProblem([["a", "z", 0.5]], { lowerBound: (state) => Number(state === "a") })),
  ).toEqual(['the lowerBound of "a" is 1, but a goal is 0.5 away']);
  expect(
    getMessages(
      createProblem(
        [
          ["a", "z", 1],
          ["z", "a", 2],
        ],
        { reversible: true },
      ),
    )[0],
  ).toMatch(/costs 1 and its reverse costs 2/);
  const merged = createProblem(
    [
      ["a", "b", 1],
      ["a", "B", 1],
      ["b", "z", 1],
      ["B", "z", 2],
    ],
    { key: (state) => state.toLowerCase() },
  );
  expect(getMessages(merged)).toEqual([
    '"b" and "B" have the same key, but the costs of their moves differ',
  ]);
});

test("a fingerprint covers the costs", () => {
  const fingerprints = [undefined, () => 1, () => 2, () => 2.5].map((cost) =>
    getFingerprint({ ...line, cost }),
  );
  expect(new Set(fingerprints).size).toBe(4);
});

test("closestBy is an error where it would be ignored", () => {
  const closestBy = (n) => n;
  expect(() => explore(line, { closestBy })).toThrow(
    /closestBy is an option of a search for one path/,
  );
  expect(() =>
    shortestPath({ ...line, reversible: true }, { closestBy, strategy: "bidirectional" }),
  ).toThrow(/needs a one-way search/);
  expect(() => shortestPath(line, { closestBy: () => NaN })).toThrow(/closestBy of 0 returned NaN/);
});

test.each([undefined, () => 2])(
  "closestBy gives a long path after a limit, and searches without goals",
  (cost) => {
    const closestBy = (n) => Math.abs(n - 3000);
    for (const limit of [{ maxStates: 5000 }, { maxBytes: 2 ** 20 }]) {
      const { closest } = shortestPath(
        { ...line, goal: undefined, goals: [], cost },
        { closestBy, ...limit },
      );
      expect([closest.state, closest.distance, closest.path.length]).toEqual([
        3000,
        cost ? 6000 : 3000,
        3001,
      ]);
    }
  },
);

test.each(models)(
  "without costs, path states and the closest state agree with the oracle, over %s",
  async (_, createModel) => {
    await assertForGraphs((graph, random) => {
      const expectedNodes = [...new Set(getNaivePaths(graph).flat())].toSorted((a, b) => a - b);
      for (const [variant, options] of getStrategyVariants(graph, random)) {
        const { problem, unwrap } = createModel(graph, variant);
        expect(
          listShortestPathStates(problem, options)
            .states.map(unwrap)
            .toSorted((a, b) => a - b),
        ).toEqual(expectedNodes);
      }
      if (expectedNodes.length > 0) return;
      const { problem, unwrap } = createModel(graph);
      const depths = getNaiveDistances(graph.children, graph.starts);
      const scores = depths.map(() => Math.floor(3 * random()));
      const [best] = [...depths.keys()]
        .filter((node) => depths[node] < Infinity)
        .toSorted((a, b) => scores[a] - scores[b] || depths[a] - depths[b]);
      const { closest } = shortestPath(problem, { closestBy: (state) => scores[unwrap(state)] });
      expect([scores[unwrap(closest.state)], closest.distance, closest.path.length - 1]).toEqual([
        scores[best],
        depths[best],
        depths[best],
      ]);
    }, 200);
  },
);
