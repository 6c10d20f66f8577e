import { describe, expect, test } from "vitest";
import {
  breadthFirst,
  countShortestPaths,
  distances,
  explore,
  InputError,
  shortestDistance,
  shortestPath,
  shortestPaths,
} from "../mod.ts";
import {
  assertForGraphs,
  getNaiveDistances,
  getNaivePaths,
  models,
} from "../test_support/graphs.ts";

const pathFunctions = [
  shortestPath,
  shortestDistance,
  countShortestPaths,
  (problem) => [...shortestPaths(problem)],
];
const allFunctions = [
  ...pathFunctions,
  explore,
  distances,
  (problem) => [...breadthFirst(problem)],
];

function* stepInPlace(state) {
  for (const axis of [0, 1]) {
    if (state[axis] === 3) continue;
    state[axis]++;
    yield state;
    state[axis]--;
  }
}
const corner = (children) => ({ start: [0, 0], goal: [2, 3], children });
const scratch = [0, 0];
const SYMBOL = Symbol("n");
const counter = (createState, getCount) => ({
  start: createState(0),
  isGoal: (state) => getCount(state) === 3,
  children: (state) => (getCount(state) < 3 ? [createState(getCount(state) + 1)] : []),
});
const line = { start: 0, goal: 3, children: (n) => (n < 9 ? [n + 1] : []) };

test.each([
  [
    "a mutated argument",
    () => corner((state) => (state[0] < 9 ? [[++state[0], 1]] : [])),
    "changed from [0,0] to [1,0]",
  ],
  ["a generator that yields its argument", () => corner(stepInPlace), "make a copy for each child"],
  [
    "the same with a key",
    () => ({ ...corner(stepInPlace), key: String }),
    "the key of a state changed",
  ],
  [
    "a list of the argument",
    () => corner((state) => [...stepInPlace(state)]),
    "one object, listed 2 times",
  ],
  [
    "a list of one copy",
    () => corner((state) => [...stepInPlace([...state])]),
    "one object, listed 2 times",
  ],
  [
    "a list of a shared array",
    () => corner((state) => [...stepInPlace(Object.assign(scratch, state))]),
    "one object, listed 2 times",
  ],
  [
    "a shallow copy",
    () => ({
      start: [[0], [0]],
      goal: [[1], [1]],
      children: (grid) => [0, 1].map((row) => ((grid[row][0] = 1), [...grid])),
    }),
    "changed from [[0],[0]] to [[1],[1]]",
  ],
  [
    "a symbol key",
    () =>
      counter(
        (n) => ({ [SYMBOL]: n }),
        (state) => state[SYMBOL],
      ),
    "the property Symbol(n)",
  ],
  [
    "a named array property",
    () =>
      counter(
        (n) => ({ at: Object.assign([0], { n }) }),
        ({ at }) => at.n,
      ),
    "the property n",
  ],
  [
    "a non-enumerable property",
    () =>
      counter(
        (n) => Object.defineProperty({}, "n", { value: n }),
        ({ n }) => n,
      ),
    "the property n",
  ],
  ["a key of undefined", () => ({ ...line, key() {} }), "returned undefined"],
  ["an async key", () => ({ ...line, key: async (n) => n }), "returned a promise"],
  [
    "async children",
    () => ({ ...line, children: async () => [] }),
    "children of 0 returned a promise",
  ],
  ["a heuristic field", () => ({ ...line, heuristic: () => 0 }), "Name it lowerBound"],
  ["a lowerbound field", () => ({ ...line, lowerbound: () => 0 }), "Name it lowerBound"],
  ["a neighbors field", () => ({ start: 0, goal: 1, neighbors: () => [] }), "Name it children"],
])("%s is an InputError from every function", (_, createProblem, message) => {
  for (const search of allFunctions) {
    expect(() => search(createProblem())).toThrow(InputError);
    expect(() => search(createProblem())).toThrow(message);
  }
});

test.each([
  ["isGoal", { ...line, goal: undefined, isGoal: async () => false }],
  ["lowerBound", { ...line, lowerBound: async () => 0 }],
  ["label", { ...line, label: async () => "" }],
])("an async %s is an InputError", (name, problem) => {
  expect(() => shortestPath(problem)).toThrow(`${name} of 0 returned a promise`);
});

test("a queued state that changes late in a large search is an InputError", () => {
  const bag = new Set();
  const children = ({ n }) => {
    if (n === 20_000) bag.add("key");
    return n < 50_000
      ? [
          { n: 2 * n, bag },
          { n: 2 * n + 1, bag },
        ]
      : [];
  };
  expect(() => explore({ start: { n: 1, bag }, children })).toThrow("a state changed from");
});

test("a generator may apply a move, yield a copy and undo it", () => {
  const problem = corner((state) => stepInPlace(state).map((next) => [...next]));
  expect(shortestPath(problem).path).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
    [2, 1],
    [2, 2],
    [2, 3],
  ]);
  expect(countShortestPaths(problem).count).toBe(10n);
});

test("blocked moves may return the state, and a child may be repeated", () => {
  const node = [1];
  expect(explore({ start: [0], children: () => [node, node] }).states).toBe(2);
  expect(explore({ start: [0], children: (state) => [state, state] }).states).toBe(1);
});

test("a synonym beside the right name, or of another type, is the user's own field", () => {
  expect(
    shortestPath({ ...line, neighbors: line.children, heuristic: "none", weight: 2 }).distance,
  ).toBe(3);
});

test("a start that no move returns to does not contradict reversible", () => {
  const children = (n) => [n + 1, n - 1].filter((child) => child > 0 && child < 9);
  expect(shortestPath({ start: 0, goal: 6, children, reversible: true }).distance).toBe(6);
});

test("a goal without children contradicts reversible", () => {
  const problem = {
    start: 0,
    goal: 500,
    children: (n) => (n === 500 ? [] : [n + 1, n - 1]),
    reversible: true,
  };
  for (const search of pathFunctions) expect(() => search(problem)).toThrow("no moves lead back");
});

test("one move that cannot be undone, far from both ends, is an InputError for a table", () => {
  const children = (n) =>
    [n + 1, n - 1].filter(
      (child) => child >= 0 && child <= 9000 && !(n === 1234 && child === 1233),
    );
  const problem = { start: 0, goal: 9000, children, reversible: true };

  expect(() => distances(problem, { from: "goals" })).toThrow(
    "the move from 1233 to 1234 cannot be undone",
  );
  expect(() => distances({ goal: 0, children, reversible: true }, { from: "goals" })).toThrow(
    "from 1233 to 1234",
  );
});

describe.each(models)("over %s", (_, model) => {
  test("with a false reversible, a path that is returned is legal and a table of real moves is right", async () => {
    let errorCount = 0;
    const tryCall = (call) => {
      try {
        return call();
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        errorCount++;
        return undefined;
      }
    };
    await assertForGraphs((graph) => {
      const { problem, unwrap } = model({ ...graph, directed: false });
      const result = tryCall(() => shortestPath(problem));
      if (result?.path) {
        const path = result.path.map(unwrap);
        expect(
          path.slice(1).every((node, index) => graph.children[path[index]].includes(node)),
        ).toBe(true);
      }
      const count = tryCall(() => countShortestPaths(problem));
      if (count?.status === "solved") expect(count.count).toBeGreaterThan(0n);
      const expectedDistances = getNaiveDistances(graph.parents, graph.goals);
      for (const { state, depth } of tryCall(() => distances(problem, { from: "goals" })) ?? []) {
        expect(depth).toBeGreaterThanOrEqual(expectedDistances[unwrap(state)]);
      }
      if (!graph.directed)
        expect(result.distance).toBe(getNaivePaths(graph)[0] && getNaivePaths(graph)[0].length - 1);
    }, 500);
    expect(errorCount).toBeGreaterThan(100);
  });
});
