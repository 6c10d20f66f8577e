import assert from "node:assert/strict";
import { describe, test } from "vitest";
import {
  breadthFirst,
  checkProblem,
  createPathSet,
  createSearch,
  explore,
  listShortestPathStates,
  shortestDistance,
  shortestPath,
  shortestPaths,
  unpack,
} from "./mod.ts";
import {
  createAdmissibleBounds,
  forEachWeightedGraph,
  getBellmanFordDistances,
  getNaivePathSet,
  isNear,
  listStrategyModels,
  weightedModels,
} from "./test_support/weighted_graphs.ts";

const assertNear = (actual, expected) =>
  assert(isNear(actual, expected), `expected ${expected}, received ${actual}`);
const omitTime = (result) => ({ ...result, stats: { ...result.stats, ms: 0 } });
const getMinDistance = (graph) => {
  const distances = getBellmanFordDistances(graph, graph.starts);
  return Math.min(...graph.goals.map((goal) => distances[goal]));
};

function assertPath(graph, unwrap, { path, moves, distance }, expectedDistance) {
  const nodes = path.map(unwrap);
  const edges = nodes.slice(1).map((to, index) => graph.findEdge(nodes[index], to));
  assert(graph.starts.includes(nodes[0]));
  assert.deepEqual(
    moves,
    edges.map(({ label }) => label),
  );
  assertNear(
    edges.reduce((sum, { cost }) => sum + cost, 0),
    expectedDistance,
  );
  assertNear(distance, expectedDistance);
}

function finishInSteps(search, pick) {
  for (;;) {
    const result = search.step(1 + pick(3));
    if (result) return result;
  }
}

describe.each(weightedModels)("%s", (name, createModel) => {
  test("every strategy agrees with Bellman-Ford, whatever the step budget or the observer", () => {
    forEachWeightedGraph(name, 300, (graph, { random, pick }) => {
      const expected = getMinDistance(graph);
      for (const [{ problem, unwrap }, options] of listStrategyModels(createModel, graph, random)) {
        const result = shortestPath(problem, options);
        assert.equal(result.status, expected < Infinity ? "solved" : "unreachable");
        assert.deepEqual(
          omitTime(finishInSteps(createSearch(problem, options), pick)),
          omitTime(result),
        );
        assert.deepEqual(
          omitTime(shortestPath(problem, { ...options, observer: { enqueue() {} } })),
          omitTime(result),
        );
        assert.equal(shortestDistance(problem, options).distance, result.distance);
        if (expected === Infinity) continue;
        assertPath(graph, unwrap, result, expected);
        assert(graph.goals.includes(unwrap(result.path.at(-1))));
      }
    });
  });

  test("a limit gives the right answer or a true atLeast", () => {
    forEachWeightedGraph(name, 150, (graph, { random, pick }) => {
      const expected = getMinDistance(graph);
      const distances = getBellmanFordDistances(graph, graph.starts).filter(Number.isFinite);
      for (const [{ problem }, options] of listStrategyModels(createModel, graph, random)) {
        const maxDistance = distances[pick(distances.length)];
        const result = shortestPath(problem, { ...options, maxDistance });
        assert.equal(result.status === "solved", expected <= maxDistance);
        if (result.status === "unreachable") assert.equal(expected, Infinity);
        if (result.status === "stopped") {
          assert.equal(result.reason, "maxDistance");
          assert(
            result.atLeast > maxDistance &&
              (result.atLeast < expected || isNear(result.atLeast, expected)),
          );
        }
        const maxStates = pick(graph.size);
        const limited = shortestPath(problem, { ...options, maxStates });
        assert(limited.stats.marked <= maxStates);
        if (limited.status === "stopped")
          assert(limited.atLeast < expected || isNear(limited.atLeast, expected));
        else assertNear(limited.distance ?? Infinity, expected);
      }
    });
  });

  test("counts and lists the paths and their states, or names a cycle of cost 0", () => {
    forEachWeightedGraph(name, 200, (graph, { random, pick }) => {
      const expected = getNaivePathSet(graph);
      const distances = getBellmanFordDistances(graph, graph.starts);
      const sortPaths = (paths) => paths.map(String).toSorted();
      for (const [{ problem, unwrap }, options] of listStrategyModels(createModel, graph, random)) {
        const nodes = listShortestPathStates(problem, options).states.map(unwrap);
        assert.deepEqual(sortPaths(nodes), sortPaths(expected.nodes));
        assert(
          nodes.every(
            (node, index) => index === 0 || distances[nodes[index - 1]] <= distances[node],
          ),
        );
        if (!expected.paths) {
          const namesCycle = ({ message }) =>
            expected.cycleNodes.includes(
              Number(message.match(/(\d+)\S* is on a shortest path and on a cycle/)[1]),
            );
          assert.throws(() => createPathSet(problem, options).finish(), namesCycle);
          assert.throws(() => [...shortestPaths(problem, options)], namesCycle);
          continue;
        }
        const set = finishInSteps(createPathSet(problem, options), pick);
        assert.equal(set.count, BigInt(expected.paths.length));
        assert.deepEqual(
          sortPaths([...set.paths()].map((path) => path.map(unwrap))),
          sortPaths(expected.paths),
        );
      }
    });
  });

  test("explore, breadthFirst and closestBy see each state at its distance", () => {
    forEachWeightedGraph(name, 200, (graph, { pick }) => {
      const { problem, unwrap } = createModel(graph);
      const distances = getBellmanFordDistances(graph, graph.starts);
      const reached = graph.nodes.filter((node) => distances[node] < Infinity);
      const maxDistance = pick(2) ? Infinity : distances[reached[pick(reached.length)]];
      const nodes = reached.filter((node) => distances[node] <= maxDistance);
      const layers = [...Map.groupBy(nodes, (node) => distances[node])].toSorted(
        ([a], [b]) => a - b,
      );

      const result = explore(problem, { maxDistance });
      assert.equal(result.status, nodes.length === reached.length ? "complete" : "stopped");
      assert.deepEqual(
        result.layers,
        layers.map(([, layer]) => layer.length),
      );
      result.layerDistances.forEach((distance, index) => assertNear(distance, layers[index][0]));
      assert.equal(result.farthest.length, Math.min(5, layers.at(-1)[1].length));
      for (const state of result.farthest) assert(layers.at(-1)[1].includes(unwrap(state)));

      const visits = [...breadthFirst(problem, { maxDistance })];
      assert.deepEqual(new Set(visits.map(({ state }) => unwrap(state))), new Set(nodes));
      assert.equal(visits.length, nodes.length);
      for (const { state, distance } of visits) assertNear(distance, distances[unwrap(state)]);
      assert.deepEqual(
        visits.map(({ state }) => distances[unwrap(state)]),
        nodes.map((node) => distances[node]).toSorted((a, b) => a - b),
      );

      const scores = graph.nodes.map(() => pick(4));
      const { closest, status } = shortestPath(problem, {
        maxDistance,
        closestBy: (state) => scores[unwrap(state)],
      });
      if (status === "solved") return assert.equal(closest, undefined);
      const [best] = nodes.toSorted((a, b) => scores[a] - scores[b] || distances[a] - distances[b]);
      assert.equal(scores[unwrap(closest.state)], scores[best]);
      assert.equal(closest.path.at(-1), closest.state);
      assertPath(graph, unwrap, closest, distances[best]);
    });
  });

  test("checkProblem finds no fault, and unpack keeps the costs and labels", () => {
    forEachWeightedGraph(name, 50, (graph, { random }) => {
      const { problem, unwrap } = createModel(graph, {
        bounds: createAdmissibleBounds(graph, random),
      });
      assert.deepEqual(checkProblem(problem).findings, []);
      const result = shortestPath(unpack(problem));
      if (result.status === "solved") assertPath(graph, unwrap, result, getMinDistance(graph));
      else assert.equal(getMinDistance(graph), Infinity);
    });
  });
});
