import { explore, InputError } from "@breadthwise/core-search";
import { expect, test } from "vitest";
import { loadKeySpace } from "./coordinator/worker_data.ts";
import { exploreExternal } from "./mod.ts";
import {
  createGraph,
  createInlineSource,
  createProblem,
  createRandom,
  createSource,
  getNode,
  KEY_KINDS,
  listLayers,
} from "./test_support/graphs.ts";
import { createDirectory, omitTime, searchGraph } from "./test_support/searches.ts";

const getSizes = (graph) => listLayers(graph).map(({ length }) => length);

test.each(KEY_KINDS)(
  "%s keys give the layers of a textbook search, whatever the resources",
  async (keys) => {
    for (let seed = 0; seed < 12; seed++) {
      const random = createRandom(seed);
      const moves = seed % 2 === 0 ? "reversible" : "one-way";
      const graph = {
        seed,
        keys,
        moves,
        nodeCount: 1 + random(1500),
        degree: 1 + random(4),
        isSkewed: seed % 4 < 2,
      };
      using directory = createDirectory();
      const result = await searchGraph(graph, seed < 4 ? { workDirectory: directory.path } : {});
      const layers = listLayers(graph);
      expect(result).toMatchObject({ status: "complete", layers: getSizes(graph) });
      expect(result.layers).toEqual(explore(createProblem(graph)).layers);
      expect(result.farthest).toHaveLength(Math.min(5, layers.at(-1).length));
      expect(layers.at(-1)).toEqual(expect.arrayContaining(result.farthest.map(getNode)));
      expect(omitTime(await exploreExternal(createSource(graph)))).toEqual(omitTime(result));
    }
  },
);

test.each(["dense", "words", "keyed"])(
  "threads do not change the result for %s keys",
  async (keys) => {
    const graph = { seed: 1, keys, moves: "reversible", nodeCount: 4000, degree: 2 };
    using directory = createDirectory();
    const expected = omitTime(await searchGraph(graph));
    const storage = keys === "words" ? {} : { workDirectory: directory.path };
    expect(omitTime(await searchGraph(graph, { threads: 2, ...storage }))).toEqual(expected);
  },
);

test.each(["dense", "keyed"])(
  "tasks over %s keys are JSON, and may run twice or late",
  async (keys) => {
    const graph = { seed: 2, keys, moves: "reversible", nodeCount: 600, degree: 2 };
    using directory = createDirectory();
    const createExecutor = (workerData) => {
      const spaces = Promise.all([loadKeySpace(workerData), loadKeySpace(workerData)]);
      const pastTasks = [];
      return {
        concurrency: 3,
        async run(task, maxOutputBytes) {
          const [space, staleSpace] = await spaces;
          const result = space.runTask(JSON.parse(JSON.stringify(task)), maxOutputBytes);
          expect(staleSpace.runTask(task, maxOutputBytes)).toEqual(result);
          pastTasks.push(task);
          try {
            staleSpace.runTask(pastTasks[Math.max(0, pastTasks.length - 7)], Infinity);
          } catch (error) {
            expect(error.message).toContain("it is missing");
          }
          return JSON.parse(JSON.stringify(result));
        },
        async [Symbol.asyncDispose]() {},
      };
    };
    const result = await searchGraph(graph, { workDirectory: directory.path }, { createExecutor });
    expect(result.layers).toEqual(getSizes(graph));
  },
);

test("limits stop where they stop an in-memory search", async () => {
  const graph = { seed: 3, keys: "words", moves: "reversible", nodeCount: 500, degree: 2 };
  const total = explore(createProblem(graph)).states;
  const depth = listLayers(graph).length - 1;
  const depthLimits = [0, 2, depth, depth + 1].map((maxDepth) => ({ maxDepth }));
  const stateLimits = [0, 40, total - 1, total].map((maxStates) => ({ maxStates }));
  for (const limits of [
    ...depthLimits,
    ...stateLimits,
    { maxDistance: 2 },
    { timeoutMs: 0 },
    { signal: AbortSignal.abort() },
  ]) {
    const { status, reason, layers } = explore(createProblem(graph), limits);
    const result = await searchGraph(graph, limits);
    expect([result.status, result.reason, result.layers]).toEqual([status, reason, layers]);
  }
  expect(await searchGraph(graph, { maxBytes: 1000 })).toMatchObject({
    reason: "maxBytes",
    memory: { requiredBytes: 2 ** 24 },
  });
});

test("a full memory store stops the search for memory", async () => {
  const source = createInlineSource(
    "export default { start: [0], children: (a) => Array.from({ length: 200 }, (_, n) => [...a, n]) }",
  );
  const result = await exploreExternal(source, { maxBytes: 17 * 2 ** 20 });
  expect(result).toMatchObject({ status: "stopped", reason: "maxBytes", layers: [1, 200, 40_000] });
});

test.each(["dense", "words"])(
  "one false edge of a reversible graph with %s keys is an error",
  async (keys) => {
    const graph = { seed: 4, keys, moves: "reversible", nodeCount: 12_000, degree: 2 };
    const layers = listLayers(graph);
    // The audit samples the late layers, so there only the repetition of an earlier state shows the edge.
    for (const depth of [3, layers.length - 2]) {
      const oneWayEdges = [[layers[depth].at(-1), layers[1][0]]];
      await expect(exploreExternal(createSource({ ...graph, oneWayEdges }))).rejects.toThrow(
        depth === 3 ? "cannot be undone" : "is reached again",
      );
    }
    expect(createGraph(graph).children[layers[1][0]]).not.toContain(layers[3].at(-1));
  },
);

test.each([
  [
    "a false reversible",
    "{ start: 0, reversible: true, children: (n) => [(n + 1) % 9] }",
    "cannot be undone",
  ],
  ["costs", "{ start: 0, children: () => [], cost: () => 2 }", "edges or cost"],
  [
    "a class instance",
    "{ start: new (class A {})(), children: () => [], key: () => 0 }",
    "must be plain values",
  ],
  [
    "rules that depend on identity",
    "((side) => ({ start: { side, n: 0 }, children: (s) => (s.side === side && s.n < 5 ? [{ side, n: s.n + 1 }] : []) }))({})",
    "children gives another result for a copy",
  ],
  [
    "a key out of range",
    "{ start: 0, packed: { size: 99, encode: Number, decode: Number, children: (n, out, at) => ((out[at] = n + 1), at + 1) } }",
    "below size (99), not 99",
  ],
])("rejects %s", async (_, problem, message) => {
  const search = exploreExternal(createInlineSource(`export default ${problem}`));
  await expect(search).rejects.toThrow(InputError);
  await expect(search).rejects.toThrow(message);
});

test.each([
  [{ maxDiskBytes: 1 }, "needs a workDirectory"],
  [{ workDirectory: "" }, "must be a path"],
  [{ threads: 0 }, "threads must be"],
  [{ observer: {} }, "no option observer"],
  [{ maxDepht: 1 }, "no option"],
  [{ strategy: "bidirectional" }, "strategy must be"],
])("rejects the options %o", async (options, message) => {
  const source = createInlineSource("export default { start: 0, children: () => [] }");
  await expect(exploreExternal(source, options)).rejects.toThrow(message);
});

test("an error in a worker ends the search with its message", async () => {
  const source = createInlineSource(`import { isMainThread } from "node:worker_threads";
    export default { start: 1, packed: { words: 1, encode: (n) => [n], decode: (keys, from) => keys[from],
      children(keys, from, out, at) {
        if (!isMainThread) throw new Error("the worker's own error");
        for (let digit = 0; digit < 16; digit++) out[at++] = 16 * keys[from] + digit;
        return at;
      } } }`);
  await expect(exploreExternal(source, { threads: 2 })).rejects.toThrow("the worker's own error");
});
