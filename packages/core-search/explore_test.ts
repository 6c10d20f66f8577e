import { describe, expect, test } from "vitest";
import { breadthFirst, countShortestPaths, distances, explore, shortestPath } from "./mod.ts";
import { assertForGraphs, models, getNaiveDistances } from "./test_support/graphs.ts";
import { createHypercube } from "./test_support/hypercube.ts";

describe.each(models)("over %s", (_, model) => {
  test("layers, farthest states and visits agree with the oracle", async () => {
    await assertForGraphs((graph) => {
      const depths = getNaiveDistances(graph.children, graph.starts);
      const layers = [];
      for (const depth of depths.filter(Number.isFinite)) layers[depth] = (layers[depth] ?? 0) + 1;
      const { problem, unwrap } = model(graph);
      const result = explore(problem);
      expect(result).toMatchObject({ status: "complete", layers });
      expect(result.farthest.map((state) => depths[unwrap(state)])).toEqual(
        Array(Math.min(5, layers.at(-1))).fill(layers.length - 1),
      );
      const visits = [...breadthFirst(problem)];
      expect(visits.map(({ depth }) => depth)).toEqual(
        layers.flatMap((size, depth) => Array(size).fill(depth)),
      );
      for (const { state, depth } of visits) expect(depth).toBe(depths[unwrap(state)]);
    }, 500);
  });
});

test("the bitmap search agrees with the queue as layers alternate between sparse and dense", () => {
  const size = 2 ** 17;
  // Two large layers, joined by a chain of single states.
  const createLayer = (from) => Array.from({ length: 5000 }, (_, n) => from + 7 * n);
  const children = (key) =>
    key === 0 ? createLayer(100) : key === 50 ? createLayer(60_000) : key < 50 ? [key + 1, 0] : [1];
  const write = (key, out, at) =>
    children(key).reduce((end, child) => ((out[end] = child), end + 1), at);
  const fromBitmaps = explore({
    start: 0,
    packed: { size, encode: Number, decode: Number, children: write },
  });
  const { stats, ...queued } = explore({ start: 0, children });
  expect(fromBitmaps).toMatchObject({
    ...queued,
    stats: { marked: stats.marked, expanded: stats.expanded },
  });
});

test("the bitmap search reaches keys past 2^32", () => {
  const size = 2 ** 32 + 10;
  const children = (key, out, at) => ((out[at] = Math.min(key + 2 ** 31 + 3, size - 1)), at + 1);
  const result = explore({ start: 0, packed: { size, encode: Number, decode: Number, children } });
  expect(result).toMatchObject({ layers: [1, 1, 1, 1], farthest: [size - 1] });
});

test.each([
  ["stay short", Number],
  ["become long", (n) => (n < 30_000 ? n : `${n}`)],
  ["change their tag", (n) => (n < 30_000 ? n : [n % 200, Math.floor(n / 200) % 200, n >> 15])],
])("a large search agrees with a Map when keys %s", (_, wrap) => {
  const size = 60_000;
  const getChildren = (n) => [n + 1, 2 * n, n - 7].filter((child) => child >= 0 && child < size);
  const nodes = new Map(Array.from({ length: size }, (_, n) => [String(wrap(n)), n]));
  const children = (state) => getChildren(nodes.get(String(state))).map(wrap);
  const depths = new Map([[1, 0]]);
  for (const [node, depth] of depths)
    for (const child of getChildren(node)) depths.getOrInsert(child, depth + 1);
  const table = distances({ start: wrap(1), children });
  expect(Array.from(table, ({ state, depth }) => [nodes.get(String(state)), depth])).toEqual([
    ...depths,
  ]);
  const [goal, distance] = [...depths].at(-5000);
  expect(table.distanceTo(wrap(goal))).toBe(distance);
  const problem = { start: wrap(1), goal: wrap(goal), children };
  expect(shortestPath(problem).path).toEqual(table.pathTo(wrap(goal)));
  const countOptions = [{}, { maxBytes: 2 ** 24 }];
  const [withBitsets, withTable] = countOptions.map(
    (options) => countShortestPaths(problem, options).count,
  );
  expect(withBitsets).toBe(withTable);
  expect(withTable).toBeGreaterThan(0n);
});

test("a limit leaves only complete layers", () => {
  expect(explore(createHypercube(18), { maxDepth: 2 })).toMatchObject({
    status: "stopped",
    layers: [1, 18, 153],
  });
  expect(explore(createHypercube(18), { maxStates: 171 })).toMatchObject({
    reason: "maxStates",
    states: 19,
  });
  expect(explore(createHypercube(8), { maxStates: 36 })).toMatchObject({
    reason: "maxStates",
    states: 9,
  });
  expect(explore(createHypercube(8), { maxStates: 256 }).status).toBe("complete");
});

test("marks more than 2^24 states", () => {
  const last = 2 ** 24 + 5;
  const result = explore({ start: 1, children: (n) => (2 * n < last ? [2 * n, 2 * n + 1] : []) });
  expect(result.states).toBe(last);
});

test("breadthFirst expands states lazily", () => {
  const expanded = [];
  const visits = breadthFirst({
    start: 1,
    children: (n) => (expanded.push(n), [2 * n, 2 * n + 1]),
  });
  expect(visits.take(4).toArray().at(-1)).toEqual({ state: 4, depth: 2 });
  expect(expanded).toEqual([1, 2]);
});
