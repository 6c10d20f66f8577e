import { expect, test } from "vitest";
import { shortestPathExternal } from "./mod.ts";
import {
  createGraph,
  createInlineSource,
  createRandom,
  createSource,
  getNode,
  KEY_KINDS,
  listLayers,
} from "./test_support/graphs.ts";
import { createDirectory, omitTime, searchGraph } from "./test_support/searches.ts";

test.each(KEY_KINDS)("%s keys give a legal shortest path, whatever the resources", async (keys) => {
  const statuses = new Set();
  for (let seed = 0; seed < 36; seed++) {
    const random = createRandom(seed);
    const graph = {
      seed,
      keys,
      moves: ["reversible", "one-way", "parents"][seed % 3],
      goal: random(4) === 0 ? "test" : "list",
      nodeCount: 1 + random(seed < 6 ? 6 : 500),
      degree: 1 + random(4) / 2,
      isSkewed: random(2) === 0,
    };
    const strategy = random(3) === 0 ? "one-way" : "auto";
    const { children, starts, goals } = createGraph(graph);
    const distance = listLayers(graph).findIndex((layer) =>
      layer.some((node) => goals.includes(node)),
    );
    const result = await searchGraph(graph, { strategy });
    statuses.add(result.status);
    expect(result.status).toBe(distance < 0 ? "unreachable" : "solved");
    expect(omitTime(await shortestPathExternal(createSource(graph), { strategy }))).toEqual(
      omitTime(result),
    );
    if (distance < 0) continue;
    const nodes = result.path.map(getNode);
    expect([result.distance, nodes.length]).toEqual([distance, distance + 1]);
    expect(starts).toContain(nodes[0]);
    expect(goals).toContain(nodes.at(-1));
    for (let step = 0; step < distance; step++) {
      expect(children[nodes[step]]).toContain(nodes[step + 1]);
      expect(result.moves[step]).toBe(`${nodes[step]}>${nodes[step + 1]}`);
      if (keys === "keyed") expect(result.path[step + 1].previous).toBe(nodes[step]);
    }
  }
  expect(statuses.size).toBe(2);
});

test.each(["one-way", "bidirectional"])(
  "a %s search continues with a higher maxDepth, and repeats its result",
  async (strategy) => {
    const graph = {
      seed: 5,
      keys: "words",
      moves: "parents",
      goal: "list",
      nodeCount: 3000,
      degree: 2,
    };
    const expected = omitTime(await searchGraph(graph, { strategy }));
    expect(expected.distance).toBeGreaterThan(4);
    using directory = createDirectory();
    const options = { strategy, workDirectory: directory.path };
    for (let maxDepth = 0; maxDepth < expected.distance; maxDepth++) {
      const result = await searchGraph(graph, { ...options, maxDepth });
      expect(result).toMatchObject({
        status: "stopped",
        reason: "maxDepth",
        atLeast: maxDepth + 1,
      });
    }
    expect(omitTime(await searchGraph(graph, { ...options, maxDepth: expected.distance }))).toEqual(
      expected,
    );
    expect(omitTime(await searchGraph(graph, options))).toEqual(expected);
  },
);

test("no move need lead back to the start", async () => {
  const source = createInlineSource(
    "export default { start: -9, goal: 6, reversible: true, children: (n) => (n === -9 ? [0] : n === 0 ? [1] : [n - 1, n + 1]) }",
  );
  expect((await shortestPathExternal(source)).path).toEqual([-9, 0, 1, 2, 3, 4, 5, 6]);
});

test.each([
  ["reversible: true, children: (n) => (n === 6 ? [] : [n - 1, n + 1])", "no moves lead back"],
  ["children: (n) => [n + 1], parents: (n) => [n - 2]", "parents"],
])("rejects backward moves that do not mirror children: %s", async (rules, message) => {
  const source = createInlineSource(`export default { start: 0, goal: 6, ${rules} }`);
  await expect(shortestPathExternal(source)).rejects.toThrow(message);
});
