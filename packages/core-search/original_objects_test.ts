import { describe, expect, test } from "vitest";
import {
  breadthFirst,
  countShortestPaths,
  createSearch,
  distances,
  explore,
  formatState,
  shortestDistance,
  shortestPath,
  shortestPaths,
  unpack,
} from "./mod.ts";
import { assertForGraphs, createAdmissibleBounds } from "./test_support/graphs.ts";

/** Each returns `wrap` and `unwrap`, where `unwrap` gives the right node only for an object from `wrap`. */
const representations = Object.entries({
  "shared cells"(size) {
    const cells = Array.from({ length: size }, (_, x) => ({ x }));
    return { wrap: (node) => cells[node], unwrap: (cell) => cells.indexOf(cell) };
  },
  "shared constants"() {
    const [EVEN, ODD] = [{ name: "even" }, { name: "odd" }];
    return {
      wrap: (node) => ({ half: node >> 1, bag: [node % 2 ? ODD : EVEN] }),
      unwrap: ({ half, bag }) => 2 * half + (bag.includes(ODD) ? 1 : bag.includes(EVEN) ? 0 : NaN),
    };
  },
  "Set order"() {
    return {
      wrap: (node) => new Set([node + 100, 1, 0]),
      unwrap: (cards) => cards.values().next().value - 100,
    };
  },
  "aliased parts"() {
    const wrap = (node, box = [node]) => ({ boxes: [[-1], box], held: box });
    return {
      wrap: (node) => wrap(node),
      unwrap: ({ boxes, held }) => boxes.find((box) => box === held)[0],
    };
  },
});

/** The textbook loop. It returns each state with its depth and all of its shortest paths, in BFS order. */
function runTextbookBfs(roots, getNeighbors, unwrap) {
  const visits = new Map(
    roots.map((state) => [unwrap(state), { state, depth: 0, paths: [[unwrap(state)]] }]),
  );
  for (const { state, depth, paths } of visits.values()) {
    for (const [node, child] of new Map(
      Array.from(getNeighbors(state), (next) => [unwrap(next), next]),
    )) {
      const visit = visits.getOrInsert(node, { state: child, depth: depth + 1, paths: [] });
      if (visit.depth === depth + 1) visit.paths.push(...paths.map((path) => [...path, node]));
    }
  }
  return [...visits.values()];
}

describe.each(representations)("rules that depend on %s", (_, createRepresentation) => {
  test("give the textbook loop's answer under every strategy and function", async () => {
    await assertForGraphs((graph, random) => {
      const { wrap, unwrap } = createRepresentation(graph.size);
      const createRule = (lists) =>
        function* (state) {
          for (const node of lists[unwrap(state)]) yield wrap(node);
        };
      const bounds = createAdmissibleBounds(graph, random);
      const rules = {
        starts: graph.starts.map(wrap),
        children: createRule(graph.children),
        ...(graph.directed ? { parents: createRule(graph.parents) } : { reversible: true }),
        label: (from, to) => `${unwrap(from)},${unwrap(to)}`,
        key: random() < 0.3 ? unwrap : undefined,
      };
      const goals = graph.goals.map(wrap);
      const isGoal = (state) => graph.goals.includes(unwrap(state));
      const lowerBound = (state) => bounds[unwrap(state)] - 1;

      const visits = runTextbookBfs(rules.starts, rules.children, unwrap);
      const distance = visits.find(({ state }) => isGoal(state))?.depth;
      const expectedPaths = visits
        .filter(({ state, depth }) => depth === distance && isGoal(state))
        .flatMap(({ paths }) => paths.map(String));
      const formatPath = (path) => String(path.map(unwrap));
      for (const [fields, strategy] of [
        [{ goals }, "one-way"],
        [{ goals }, "bidirectional"],
        [{ isGoal }, "auto"],
        [{ goals, lowerBound }, "auto"],
        [{ isGoal, lowerBound }, "auto"],
      ]) {
        const problem = { ...rules, ...fields };
        const result = shortestPath(problem, { strategy });
        expect(result.distance).toBe(distance);
        expect(shortestDistance(problem, { strategy }).distance).toBe(distance);
        expect(countShortestPaths(problem, { strategy }).count).toBe(BigInt(expectedPaths.length));
        const listedPaths = Array.from(shortestPaths(problem, { strategy }), formatPath);
        expect(listedPaths).toHaveLength(expectedPaths.length);
        expect(new Set(listedPaths)).toEqual(new Set(expectedPaths));
        const search = createSearch(problem, {
          strategy,
          observer: { enqueue: (...args) => expect(unwrap(args[4])).toBeGreaterThan(-1) },
        });
        while (!search.step(1));
        expect(search.step().moves).toEqual(result.moves);
        if (distance === undefined) continue;
        expect(expectedPaths).toContain(formatPath(result.path));
        expect(result.moves).toEqual(
          result.path.slice(1).map((state, index) => rules.label(result.path[index], state)),
        );
      }

      const summarize = (list) => Array.from(list, ({ state, depth }) => [unwrap(state), depth]);
      const table = distances(rules);
      expect(summarize(breadthFirst(rules))).toEqual(summarize(visits));
      expect(summarize(table)).toEqual(summarize(visits));
      expect(explore(rules).farthest.map(unwrap)).toEqual(
        visits
          .filter(({ depth }) => depth === visits.at(-1).depth)
          .slice(0, 5)
          .map(({ state }) => unwrap(state)),
      );
      for (const { state, paths } of visits)
        expect(paths.map(String)).toContain(formatPath(table.pathTo(state)));

      const backwardVisits = runTextbookBfs(goals, rules.parents ?? rules.children, unwrap);
      const backwardTable = distances({ ...rules, goals }, { from: "goals" });
      expect(summarize(backwardTable)).toEqual(summarize(backwardVisits));
      for (const { state, paths } of backwardVisits)
        expect(paths.map(String)).toContain(formatPath(backwardTable.pathTo(state).toReversed()));
    }, 250);
  });
});

test("a path consists of the user's own objects", () => {
  const cells = Array.from({ length: 10 }, (_, x) => ({ x }));
  const portals = new Map([[cells[1], cells[8]]]);
  const children = (cell) => [cells[cell.x + 1], portals.get(cell)].filter(Boolean);
  const { path } = shortestPath({ start: cells[0], goal: cells[9], children });
  expect(path.map((cell) => cells.indexOf(cell))).toEqual([0, 1, 8, 9]);
});

test("one-shot iterators of starts and goals serve every search of a problem", () => {
  const problem = { starts: [0].values(), goals: new Set([3]).values(), children: (n) => [n + 1] };
  expect([shortestPath(problem).distance, shortestPath(problem).distance]).toEqual([3, 3]);
});

test("unpack keeps the methods and getters of a class", () => {
  class Ring {
    #target = 2;
    packed = {
      size: 4,
      encode: Number,
      decode: Number,
      children: (key, out, at) => ((out[at] = (key + 1) % 4), at + 1),
    };
    get start() {
      return 0;
    }
    isGoal(n) {
      return n === this.#target;
    }
    label(from, to) {
      return `${from}-${to}`;
    }
  }
  expect(shortestPath(unpack(new Ring())).moves).toEqual(["0-1", "1-2"]);
});

test("formatState defaults to a class's own toString", () => {
  class Jug {
    toString() {
      return "a jug";
    }
  }
  const states = [new Jug(), [1], {}, Object.create(null), new Set(), Uint8Array.of(1), "text"];
  expect(states.map((state) => formatState({}, state))).toEqual([
    "a jug",
    ...Array(6).fill(undefined),
  ]);
  expect(formatState({ formatState: () => "a\nb" }, new Jug())).toBe("a\nb");
});
