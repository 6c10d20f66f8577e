import { describe, expect, test } from "vitest";
import {
  createSearch,
  InputError,
  shortestDistance,
  shortestPath,
  shortestPathAsync,
} from "./mod.ts";
import {
  assertForGraphs,
  models,
  getNaivePaths,
  getStrategyVariants,
} from "./test_support/graphs.ts";

const doubling = { start: 1, goal: 1000, children: (n) => [n + 1, n * 2] };
const endless = { start: 0, goal: -1, children: (n) => [2 * n + 1, 2 * n + 2] };

function createRecordingObserver() {
  const reports = [];
  const names = ["start", "enqueue", "dequeue", "layerComplete", "meet"];
  const observer = Object.fromEntries(
    names.map((name) => [name, (...args) => void reports.push([name, ...args])]),
  );
  return { reports, observer };
}

describe.each(models)("over %s", (_, model) => {
  test("every strategy finds one of the oracle's shortest paths", async () => {
    await assertForGraphs((graph, random) => {
      const paths = getNaivePaths(graph);
      for (const [variant, options] of getStrategyVariants(graph, random)) {
        const { problem, unwrap } = model(graph, variant);
        const result = shortestPath(problem, options);
        expect(result.status).toBe(paths.length > 0 ? "solved" : "unreachable");
        expect(shortestDistance(problem, options).distance).toBe(result.distance);
        if (paths.length === 0) continue;
        expect(result.distance).toBe(paths[0].length - 1);
        expect(paths.map(String)).toContain(String(result.path.map(unwrap)));
      }
    }, 2000);
  });

  test("path and counts are the same observed, stepped or run at once", async () => {
    const summary = ({ stats, ...rest }) => ({
      ...rest,
      marked: stats.marked,
      expanded: stats.expanded,
    });
    await assertForGraphs((graph, random) => {
      for (const [variant, strategy] of getStrategyVariants(graph, random)) {
        const { problem } = model(graph, variant);
        const options = { ...strategy, maxStates: Math.floor(random() * 30) };
        const expected = summary(shortestPath(problem, options));
        const { reports, observer } = createRecordingObserver();
        expect(summary(shortestPath(problem, { ...options, observer }))).toEqual(expected);
        expect(reports.filter(([name]) => name === "enqueue")).toHaveLength(expected.marked);
        expect(reports.filter(([name]) => name === "dequeue")).toHaveLength(expected.expanded);
        const search = createSearch(problem, options);
        while (!search.step(1));
        expect(summary(search.step())).toEqual(expected);
      }
    }, 200);
  });

  test("a limit never hides a path within it, nor overstates the distance", async () => {
    await assertForGraphs((graph, random) => {
      const distance = (getNaivePaths(graph)[0]?.length ?? Infinity) - 1;
      for (const [variant, options] of getStrategyVariants(graph, random)) {
        const { problem } = model(graph, variant);
        const maxDepth = Math.floor(random() * 4);
        const result = shortestPath(problem, { ...options, maxDepth });
        expect(result.status === "solved").toBe(distance <= maxDepth);
        if (result.status === "unreachable") expect(distance).toBe(Infinity);
        const stopped = shortestPath(problem, { ...options, maxStates: 5 });
        expect(stopped.stats.marked).toBeLessThanOrEqual(5);
        for (const { atLeast = 0 } of [result, stopped])
          expect(atLeast).toBeLessThanOrEqual(distance);
      }
    }, 300);
  });
});

test("calls the observer in BFS order", () => {
  const { reports, observer } = createRecordingObserver();
  shortestPath(
    { start: 0, goal: 2, children: (n) => [n - 1, n + 1], reversible: true },
    { observer },
  );
  expect(reports).toEqual([
    ["start", { strategy: "bidirectional" }],
    ["enqueue", "forward", 0, null, 0, 0],
    ["layerComplete", "forward", 0, 1],
    ["enqueue", "backward", 0, null, 0, 2],
    ["layerComplete", "backward", 0, 1],
    ["dequeue", "forward", 0],
    ["enqueue", "forward", 1, 0, 1, -1],
    ["enqueue", "forward", 2, 0, 1, 1],
    ["layerComplete", "forward", 1, 2],
    ["dequeue", "backward", 0],
    ["enqueue", "backward", 1, 0, 1, 1],
    ["meet", 2, 1, 2],
  ]);
});

test("a goal with no parents ends the search at once in an endless space", () => {
  const result = shortestPath({
    ...endless,
    goal: -5,
    parents: (n) => (n === -5 ? [] : [(n - 1) >> 1]),
  });
  expect(result).toMatchObject({ status: "unreachable", stats: { expanded: 2 } });
});

test("moves are named by label", () => {
  const label = (from, to) => (to === from + 1 ? "+1" : "×2");
  expect(shortestPath({ ...doubling, goal: 10, label }).moves).toEqual(["+1", "×2", "+1", "×2"]);
});

test("with a key, the path is real moves from the real start to an equivalent of the goal", () => {
  const problem = {
    start: -1,
    goal: 4,
    children: (n) => [n + 1, n - 1],
    key: Math.abs,
    reversible: true,
  };
  expect(shortestPath(problem).path).toEqual([-1, -2, -3, -4]);
});

test("throws InputError when reversible is true and a move has no inverse", () => {
  const problem = {
    start: 0,
    goal: 1,
    children: (n) => (n === 0 ? [5, 6] : [5]),
    reversible: true,
  };
  expect(() => shortestPath(problem)).toThrow("the move from 1 to 5 cannot be undone");
  expect(() => shortestDistance(problem)).toThrow("the move from 1 to 5 cannot be undone");
});

test("a bounded search raises its limit in few passes", () => {
  const { reports, observer } = createRecordingObserver();
  const corridor = { start: 0, goal: 5000, children: (n) => [n + 1], lowerBound: () => 0 };
  expect(shortestPath(corridor, { observer }).distance).toBe(5000);
  expect(reports.filter(([name]) => name === "start").length).toBeLessThan(25);
});

describe("limits", () => {
  test.each([
    [{ maxStates: 100 }, "maxStates"],
    [{ maxDepth: 3 }, "maxDepth"],
    [{ maxBytes: 100_000 }, "maxBytes"],
    [{ timeoutMs: 5 }, "timeout"],
    [{ signal: AbortSignal.abort() }, "aborted"],
  ])("%o stops an endless search", (options, reason) => {
    expect(shortestPath(endless, options)).toMatchObject({ status: "stopped", reason });
  });

  test.each([
    ["states that double in size", { start: "a", children: (s) => [s + s] }],
    [
      "endless children",
      {
        start: 0,
        *children() {
          for (;;) yield 1;
        },
      },
    ],
    [
      "large states behind a small key",
      {
        start: { n: 0 },
        key: ({ n }) => n,
        children: ({ n }) => [1, 2].map((d) => ({ n: 2 * n + d, load: new Uint8Array(2 ** 20) })),
      },
    ],
  ])("memory stops %s", (_, problem) => {
    const result = shortestPath({ ...problem, isGoal: () => false }, { maxBytes: 2 ** 26 });
    expect(result).toMatchObject({ status: "stopped", reason: "maxBytes" });
  });

  test("an async search lets a timer abort it", async () => {
    const result = await shortestPathAsync(endless, { signal: AbortSignal.timeout(20) });
    expect(result).toMatchObject({ status: "stopped", reason: "aborted" });
  });
});

test.each([
  [{ ...doubling, goal: undefined }, {}, "needs a goal"],
  [{ ...doubling, start: undefined }, {}, "start or starts"],
  [{ ...doubling, isGoal: () => true }, {}, "only one of"],
  [{ ...doubling, children: () => undefined }, {}, "children of 1 returned undefined"],
  [{ ...doubling, lowerBound: () => NaN }, {}, "lowerBound of 1 returned NaN, not a number"],
  [doubling, { strategy: "bidirectional" }, "needs parents or reversible"],
  [doubling, { maxstates: 1 }, 'no option "maxstates"'],
  [doubling, { maxDepth: -1 }, "maxDepth must be a non-negative integer"],
  [
    {
      start: 0,
      goal: 1,
      packed: {
        size: 2,
        encode: Number,
        decode: Number,
        children: (_, out, at) => ((out[at] = 9), at + 1),
      },
    },
    {},
    "below size (2), not 9",
  ],
  [
    { start: 0, goal: 1, packed: { size: 2, encode: Number, decode: Number, children() {} } },
    {},
    "must return the index",
  ],
])("invalid input %# throws an InputError that names the cause", (problem, options, message) => {
  expect(() => shortestPath(problem, options)).toThrow(InputError);
  expect(() => shortestPath(problem, options)).toThrow(message);
});

test("paths are right through wide layers, whose parents span many batches", () => {
  const size = 20_011;
  const children = (n) => [(n * 3 + 1) % size, (n * 7 + 2) % size];
  const parentOf = new Map([[0, undefined]]);
  for (const [node] of parentOf) {
    for (const child of children(node)) if (!parentOf.has(child)) parentOf.set(child, node);
  }
  const pathTo = (node) => (node === 0 ? [0] : [...pathTo(parentOf.get(node)), node]);
  const write = (key, out, at) =>
    children(key).reduce((end, child) => ((out[end] = child), end + 1), at);
  const packed = { size, encode: Number, decode: Number, children: write };
  for (const goal of [...parentOf.keys()].filter((_, index) => index % 499 === 0)) {
    expect(shortestPath({ start: 0, goal, children }).path).toEqual(pathTo(goal));
    expect(shortestPath({ start: 0, goal, packed }).path).toEqual(pathTo(goal));
  }
});

test.each(["one-way", "bidirectional"])("%s returns every state of a long path", (strategy) => {
  const corridor = {
    start: 0,
    goal: 40_000,
    children: (n) => [n + 1],
    parents: (n) => [n - 1],
    label: (_, to) => `${to}`,
  };
  const steps = [...Array(40_001).keys()];
  for (const key of [undefined, String]) {
    expect(shortestPath({ ...corridor, key }, { strategy })).toMatchObject({
      path: steps,
      moves: steps.slice(1).map(String),
    });
  }
});
