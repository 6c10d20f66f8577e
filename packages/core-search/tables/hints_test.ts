import assert from "node:assert/strict";
import { describe, test } from "vitest";
import {
  countShortestPaths,
  createDistances,
  distances,
  loadDistances,
  shortestPath,
} from "../mod.ts";
import {
  assertForGraphs,
  getNaiveDistances,
  getNaivePaths,
  models,
} from "../test_support/graphs.ts";
import {
  forEachWeightedGraph,
  getBellmanFordDistances,
  getNaivePathSet,
  isNear,
  weightedModels,
} from "../test_support/weighted_graphs.ts";

const sortNumbers = (numbers) => [...numbers].toSorted((a, b) => a - b);
const withSaved = (problem, table) => [table, loadDistances(problem, table.toBytes())];

describe.each(models)("%s without costs", (_, createModel) => {
  test("every state's hint and count agree with the oracle and a fresh search, before and after saving", async () => {
    await assertForGraphs((graph, random) => {
      const byTest = random() < 0.7;
      const { problem, wrap, unwrap } = createModel(graph, { byTest });
      const remaining = getNaiveDistances(graph.parents, graph.goals);
      const isInTable = getNaiveDistances(graph.children, graph.starts).map(
        (distance) => !byTest || distance < Infinity,
      );
      const listNodes = (distance) =>
        remaining
          .keys()
          .filter((node) => isInTable[node] && remaining[node] === distance)
          .toArray();
      const built = distances(problem, { from: "goals" });
      assert.deepEqual(
        sortNumbers(built.listStates(Infinity).map(unwrap)),
        byTest ? listNodes(Infinity) : [],
      );
      built.layers.forEach((size, depth) => {
        assert.equal(size, listNodes(depth).length);
        assert.deepEqual(sortNumbers(built.listStates(depth).map(unwrap)), listNodes(depth));
      });
      assert.deepEqual(
        Array.from(built, ({ state, depth }) => [remaining[unwrap(state)], depth]),
        built.layers.flatMap((size, depth) => Array(size).fill([depth, depth])),
      );
      for (const table of withSaved(problem, built)) {
        assert.equal(table.deadEndCount, byTest ? listNodes(Infinity).length : 0);
        remaining.forEach((distance, node) => {
          const hint = table.getHint(wrap(node));
          if (!isInTable[node])
            return assert.deepEqual(
              [hint, table.countPaths(wrap(node))],
              [{ status: "unknown" }, undefined],
            );
          const fresh = countShortestPaths({ ...problem, starts: [wrap(node)] });
          const paths = getNaivePaths({ ...graph, starts: [node] });
          assert.deepEqual([hint.status, hint.distance], [fresh.status, fresh.distance]);
          assert.equal(table.distanceTo(wrap(node)) ?? Infinity, distance);
          assert.equal(table.countPaths(wrap(node)), fresh.count);
          assert.equal(fresh.count, BigInt(paths.length));
          if (distance === Infinity) return assert.equal(table.pathTo(wrap(node)), undefined);
          assert(paths.map(String).includes(String(table.pathTo(wrap(node)).map(unwrap))));
          assert(
            paths.some((path) => path[1] === ("next" in hint ? unwrap(hint.next) : undefined)),
          );
        });
      }
    }, 100);
  });

  test("a table that a limit stopped gives only true answers", async () => {
    let answerCount = 0;
    await assertForGraphs((graph, random) => {
      const { problem, wrap } = createModel(graph, { byTest: random() < 0.7 });
      const limit =
        random() < 0.5
          ? { maxDepth: Math.floor(4 * random()) }
          : { maxStates: Math.floor(graph.size * random()) };
      const remaining = getNaiveDistances(graph.parents, graph.goals);
      for (const table of withSaved(problem, distances(problem, { from: "goals", ...limit }))) {
        remaining.forEach((distance, node) => {
          const hint = table.getHint(wrap(node));
          if (hint.status === "unknown") return;
          answerCount += Number(table.status === "stopped");
          assert.equal(hint.distance ?? Infinity, distance);
          assert.equal(
            table.countPaths(wrap(node)),
            BigInt(getNaivePaths({ ...graph, starts: [node] }).length),
          );
        });
      }
    }, 150);
    assert(answerCount > 50);
  });
});

describe.each(weightedModels)("%s", (name, createModel) => {
  function assertCount(table, state, { paths }) {
    if (paths) assert.equal(table.countPaths(state), BigInt(paths.length));
    else assert.throws(() => table.countPaths(state), /cycle of cost 0/);
  }
  const sumCosts = (graph, nodes) =>
    nodes.slice(1).reduce((sum, to, index) => sum + graph.findEdge(nodes[index], to).cost, 0);

  test("hints lead to a goal at the Bellman-Ford distance, before and after saving", () => {
    forEachWeightedGraph(name, 100, (graph, { pick }) => {
      const { problem, wrap, unwrap } = createModel(graph, { byTest: pick(2) });
      const remaining = getBellmanFordDistances(graph, graph.goals, true);
      const fromStarts = getBellmanFordDistances(graph, graph.starts);
      const search = createDistances(problem, {
        from: "goals",
        maxStates: pick(3) ? Infinity : pick(graph.size),
      });
      let built;
      while (!built) built = search.step(1 + pick(3));
      for (const table of withSaved(problem, built)) {
        for (const node of graph.nodes) {
          let hint = table.getHint(wrap(node));
          if (hint.status === "unknown") {
            assert(table.status === "stopped" || fromStarts[node] === Infinity);
            continue;
          }
          assert(isNear(hint.distance ?? Infinity, remaining[node]));
          assert(
            isNear(
              hint.distance ?? Infinity,
              shortestPath({ ...problem, starts: [wrap(node)] }).distance ?? Infinity,
            ),
          );
          assertCount(table, wrap(node), getNaivePathSet(graph, [node]));
          if (hint.status === "unreachable") continue;
          const nodes = [node];
          for (; "next" in hint; hint = table.getHint(hint.next)) {
            assert.equal(hint.move, graph.findEdge(nodes.at(-1), unwrap(hint.next)).label);
            assert(nodes.push(unwrap(hint.next)) <= graph.size);
          }
          for (const path of [nodes, table.pathTo(wrap(node)).map(unwrap)])
            assert(
              graph.goals.includes(path.at(-1)) && isNear(sumCosts(graph, path), remaining[node]),
            );
        }
      }
      const visits = [...built];
      assert.equal(visits.length, built.states);
      for (const { state, distance } of visits) assert(isNear(distance, remaining[unwrap(state)]));
      built.layerDistances.forEach((distance, index) => {
        const nodes = built.listStates(distance).map(unwrap).toArray();
        assert.equal(nodes.length, built.layers[index]);
        assert(nodes.every((node) => isNear(remaining[node], distance)));
      });
    });
  });

  test("a table from the starts agrees with Bellman-Ford, before and after saving", () => {
    forEachWeightedGraph(name, 100, (graph) => {
      const { problem, wrap, unwrap } = createModel(graph);
      const expected = getBellmanFordDistances(graph, graph.starts);
      for (const table of withSaved(problem, distances(problem))) {
        assert.throws(() => table.getHint(wrap(0)), /Build it with from: "goals"/);
        for (const node of graph.nodes) {
          assert(isNear(table.distanceTo(wrap(node)) ?? Infinity, expected[node]));
          assertCount(table, wrap(node), getNaivePathSet(graph, graph.starts, [node]));
          const path = table.pathTo(wrap(node))?.map(unwrap);
          if (!path) assert.equal(expected[node], Infinity);
          else
            assert(
              graph.starts.includes(path[0]) &&
                path.at(-1) === node &&
                isNear(sumCosts(graph, path), expected[node]),
            );
        }
      }
    });
  });
});

test("a symmetry key keeps the count of move sequences, and hints are the player's own states", () => {
  const coins = {
    start: [0, 0, 0],
    isGoal: (faces) => faces.every(Boolean),
    children: (faces) => faces.map((face, coin) => faces.with(coin, 1 - face)),
    key: (faces) => faces.toSorted((a, b) => a - b),
  };
  for (const table of withSaved(coins, distances(coins, { from: "goals" }))) {
    assert.equal(table.states, 4);
    assert.equal(table.countPaths([0, 0, 0]), 6n);
    assert.deepEqual(table.getHint([1, 0, 1]), { status: "solved", distance: 1, next: [1, 1, 1] });
  }
});

test("a count is exact past 2^53, and a path may be longer than the call stack", () => {
  const stairs = {
    start: 0,
    goal: 30_000,
    children: (n) => [n + 1, n + 2].filter((next) => next <= 30_000),
  };
  const costed = { ...stairs, cost: (from, to) => to - from };
  assert.equal(distances(costed, { from: "goals" }).countPaths(29_900), 573147844013817084101n);
  assert.equal(distances(stairs, { from: "goals" }).countPaths(1), 15_000n);
});

test("a timeout leaves a table that knows nothing", () => {
  const endless = { start: 0, isGoal: (n) => n === 3, children: (n) => [n + 1] };
  const table = distances(endless, { from: "goals", timeoutMs: 5 });
  assert.deepEqual([table.reason, table.getHint(0)], ["timeout", { status: "unknown" }]);
  const partial = distances(endless, { from: "goals", maxDepth: 10 });
  assert.deepEqual(
    [partial.reason, partial.layers, partial.getHint(4)],
    ["maxDepth", [1, 1, 1, 1], { status: "unknown" }],
  );
});
