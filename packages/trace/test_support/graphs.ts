import * as fc from "fast-check";

/** Small graphs with self-loops, repeated edges, odd cycles and one or two starts and goals. */
const graphs = fc.integer({ min: 1, max: 20 }).chain((size) => {
  const node = fc.nat(size - 1);
  const endpoints = fc.array(node, { minLength: 1, maxLength: 2 });
  const edges = fc.array(fc.tuple(node, node), { minLength: size, maxLength: 2 * size + 2 });
  return fc
    .tuple(edges, fc.boolean(), endpoints, endpoints)
    .map(([baseEdges, isDirected, starts, goals]) => {
      const allEdges = isDirected
        ? baseEdges
        : [...baseEdges, ...baseEdges.map(([a, b]) => [b, a])];
      const createAdjacencyLists = (from, to) =>
        Array.from({ length: size }, (_, n) =>
          allEdges.filter((edge) => edge[from] === n).map((edge) => edge[to]),
        );
      return {
        starts,
        goals,
        children: createAdjacencyLists(0, 1),
        parents: createAdjacencyLists(1, 0),
      };
    });
});

/** Returns a seeded generator of non-negative integers below `bound`. */
export function createRandom(seed) {
  return (bound) => (seed = (seed * 48271) % (2 ** 31 - 1)) % bound;
}

/** Runs `check`, which may be async, on `numRuns` seeded graphs. */
export async function forEachGraph(check, numRuns = 300) {
  const random = createRandom(1);
  for (const graph of await fc.sample(fc.noBias(graphs), { seed: 1, numRuns })) {
    try {
      await check(graph, random);
    } catch (error) {
      error.message += `\nfor ${JSON.stringify(graph)}`;
      throw error;
    }
  }
}

/** The oracle: each node's distance to the goals, by Bellman-Ford. */
function getGoalDistances({ children, goals }) {
  const goalDistances = children.map((_, node) => (goals.includes(node) ? 0 : Infinity));
  for (let iteration = 0; iteration < children.length; iteration++) {
    children.forEach((neighbors, from) => {
      for (const to of neighbors)
        goalDistances[from] = Math.min(goalDistances[from], goalDistances[to] + 1);
    });
  }
  return goalDistances;
}

export function getExpectedDistance(graph) {
  const goalDistances = getGoalDistances(graph);
  return Math.min(...graph.starts.map((start) => goalDistances[start]));
}

export function createProblem(graph, [wrap, unwrap, key] = [Number, Number]) {
  return {
    starts: graph.starts.map((node) => wrap(node)),
    goals: graph.goals.map((node) => wrap(node)),
    children: (state) => graph.children[unwrap(state)].map((node) => wrap(node, unwrap(state))),
    parents: (state) => graph.parents[unwrap(state)].map((node) => wrap(node, unwrap(state))),
    key,
  };
}

class Boxed {
  #node;
  constructor(node) {
    this.#node = node;
  }
  get node() {
    return this.#node;
  }
  toJSON() {
    return this.#node;
  }
}

const STATE_FORMS = {
  numbers: [Number, Number],
  rich: [
    (node) => ({ n: BigInt(node), tags: new Set(["é$", node]), bytes: Uint8Array.of(node) }),
    (state) => Number(state.n),
  ],
  keyed: [(node, from = -1) => ({ node, from }), (state) => state.node, (state) => state.node],
  instances: [(node) => new Boxed(node), (state) => state.node, (state) => state.node],
};

function createPackedProblem({ starts, goals, children, parents }) {
  const createExpander = (adjacencyLists) => (key, out, offset) => {
    for (const node of adjacencyLists[key]) out[offset++] = node;
    return offset;
  };
  const packed = {
    size: children.length,
    encode: ([node]) => node,
    decode: (key) => [key],
    children: createExpander(children),
    parents: createExpander(parents),
  };
  return { starts: starts.map((node) => [node]), goals: goals.map((node) => [node]), packed };
}

/** Returns `graph` in every form of problem, with options that cover every strategy. */
export function createSearchCases(graph, random) {
  const bounds = getGoalDistances(graph).map((distance) =>
    distance < Infinity ? random(2 * distance + 1) / 2 : [Infinity, 0, 5][random(3)],
  );
  const plainProblem = createProblem(graph);
  const forms = Object.entries(STATE_FORMS).map(([form, codec]) => [
    form,
    createProblem(graph, codec),
  ]);
  return [
    ...[...forms, ["packed", createPackedProblem(graph)]].flatMap(([form, problem]) => [
      { form, problem, options: { strategy: "one-way" } },
      { form, problem, options: { strategy: "bidirectional" } },
    ]),
    { form: "explored", problem: plainProblem, options: { mode: "explore" } },
    {
      form: "bounded",
      problem: { ...plainProblem, lowerBound: (node) => bounds[node] },
      options: {},
    },
    {
      form: "tested",
      problem: { ...plainProblem, goals: undefined, isGoal: (node) => graph.goals.includes(node) },
      options: {},
    },
  ];
}
