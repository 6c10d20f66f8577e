import * as fc from "fast-check";

/** Small graphs with self-loops, repeated edges, odd cycles and any number of starts and goals. */
export const graphs = fc.integer({ min: 1, max: 24 }).chain((size) => {
  const node = fc.nat(size - 1);
  return fc
    .record({
      edges: fc.array(fc.tuple(node, node), { maxLength: 2 * size + 2, size: "max" }),
      directed: fc.boolean(),
      starts: fc.array(node, { minLength: 1, maxLength: 2 }),
      goals: fc.array(node, { minLength: 1, maxLength: 2 }),
    })
    .map(({ edges, directed, starts, goals }) => {
      const all = directed
        ? edges
        : edges.flatMap(([a, b]) => [
            [a, b],
            [b, a],
          ]);
      const lists = (from, to) =>
        Array.from({ length: size }, (_, n) => all.filter((e) => e[from] === n).map((e) => e[to]));
      return { size, directed, starts, goals, children: lists(0, 1), parents: lists(1, 0) };
    });
});

/** The oracle: distances by relaxing every edge until nothing changes. */
export function getNaiveDistances(lists, roots) {
  const distance = lists.map((_, node) => (roots.includes(node) ? 0 : Infinity));
  for (let round = 0; round < lists.length; round++) {
    lists.forEach((list, from) => {
      for (const to of list) distance[to] = Math.min(distance[to], distance[from] + 1);
    });
  }
  return distance;
}

/** Every shortest path, by trying each move that gets nearer to a goal. */
export function getNaivePaths({ children, parents, starts, goals }) {
  const remaining = getNaiveDistances(parents, goals);
  const minDistance = Math.min(...starts.map((start) => remaining[start]));
  const from = (node) =>
    remaining[node] === 0
      ? [[node]]
      : [...new Set(children[node])]
          .filter((child) => remaining[child] === remaining[node] - 1)
          .flatMap((child) => from(child).map((path) => [node, ...path]));
  return minDistance === Infinity
    ? []
    : [...new Set(starts)].filter((s) => remaining[s] === minDistance).flatMap(from);
}

class Boxed {
  node;
  constructor(node) {
    this.node = node;
  }
}

function createPlainModel(wrap, unwrap, key) {
  return (graph, { bounds, byTest } = {}) => ({
    wrap,
    unwrap,
    problem: {
      starts: graph.starts.map(wrap),
      ...(byTest
        ? { isGoal: (s) => graph.goals.includes(unwrap(s)) }
        : { goals: graph.goals.map(wrap) }),
      children: (state) => graph.children[unwrap(state)].map(wrap),
      ...(graph.directed
        ? { parents: (s) => graph.parents[unwrap(s)].map(wrap) }
        : { reversible: true }),
      lowerBound: bounds && ((state) => bounds[unwrap(state)]),
      key,
    },
  });
}

function createPackedModel(createPacking) {
  return (graph, { bounds, byTest } = {}) => ({
    wrap: Number,
    unwrap: Number,
    problem: {
      starts: graph.starts,
      goals: byTest ? undefined : graph.goals,
      reversible: !graph.directed,
      packed: createPacking({
        children: graph.children,
        parents: graph.directed ? graph.parents : undefined,
        isGoal: byTest ? graph.children.map((_, node) => graph.goals.includes(node)) : undefined,
        lowerBound: bounds,
      }),
    },
  });
}

function createDenseModel(stride) {
  const moves = (lists) => (key, out, at) => {
    for (const node of lists[key / stride]) out[at++] = node * stride;
    return at;
  };
  return createPackedModel(({ children, parents, isGoal, lowerBound }) => ({
    size: children.length * stride,
    encode: (node) => node * stride,
    decode: (key) => key / stride,
    children: moves(children),
    parents: parents && moves(parents),
    isGoal: isGoal && ((key) => isGoal[key / stride]),
    lowerBound: lowerBound && ((key) => lowerBound[key / stride]),
  }));
}

const words = createPackedModel(({ children, parents, isGoal, lowerBound }) => {
  const encode = (node) => [7, node << 27];
  const decode = (keys, from) => keys[from + 1] >>> 27;
  const moves = (lists) => (keys, from, out, at) => {
    for (const word of lists[decode(keys, from)].flatMap(encode)) out[at++] = word;
    return at;
  };
  return {
    words: 2,
    encode,
    decode,
    children: moves(children),
    parents: parents && moves(parents),
    isGoal: isGoal && ((keys, from) => isGoal[decode(keys, from)]),
    lowerBound: lowerBound && ((keys, from) => lowerBound[decode(keys, from)]),
  };
});

/** Each way to present a graph to the engine. */
export const models = Object.entries({
  numbers: createPlainModel(Number, Number),
  objects: createPlainModel(
    (node) => ({ at: [node], name: `n${node}` }),
    (state) => state.at[0],
  ),
  keyed: createPlainModel(
    (node) => new Boxed(node),
    (state) => state.node,
    (state) => state.node,
  ),
  dense: createDenseModel(1),
  "sparse dense keys": createDenseModel(2 ** 14),
  "dense keys past 2^32": createDenseModel(2 ** 40),
  words,
});

/** Checks a property on many seeded graphs. */
export function assertForGraphs(check, numRuns = 1000) {
  return fc.assert(
    fc.property(
      graphs,
      fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 2 })),
      (graph, seed) => void check(graph, () => (seed = (seed * 48271) % (2 ** 31 - 1)) / 2 ** 31),
    ),
    { seed: 1, numRuns },
  );
}

/** Random bounds that are never too high, and need not be consistent. */
export function createAdmissibleBounds(graph, random) {
  return getNaiveDistances(graph.parents, graph.goals).map((remaining) =>
    remaining < Infinity
      ? Math.floor(remaining * random() * 2) / 2
      : random() < 0.5
        ? Infinity
        : 40 * random(),
  );
}

/** The options and variants of a model that cover every strategy. */
export function getStrategyVariants(graph, random) {
  return [
    [{}, { strategy: "one-way" }],
    [{}, { strategy: "bidirectional" }],
    [{ byTest: true }, {}],
    [{ bounds: createAdmissibleBounds(graph, random) }, {}],
    [{ bounds: createAdmissibleBounds(graph, random), byTest: true }, {}],
  ];
}
