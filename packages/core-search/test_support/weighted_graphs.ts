// Seeded graphs with costs, each way to present one to the engine, and the Bellman-Ford oracle.

/**
 * Each kind of cost, as an exact integer pair [a, b] that stands for a × unit + b × √2. The oracle adds
 * the pairs, so its ties are exact where the engine's sums are rounded.
 */
const COST_KINDS = [
  { unit: 1, draw: () => [1, 0] },
  { unit: 1, draw: (pick) => [pick(3), 0] },
  { unit: 1, draw: (pick) => [1 + pick(9), 0] },
  { unit: 1, draw: (pick) => [[0, 1, 1000, 4095, 4096, 4097][pick(6)], 0] },
  { unit: 1, draw: (pick) => [pick(2) * 1e9 * (1 + pick(3)) + pick(2), 0] },
  { unit: 1, draw: (pick) => [pick(2) * 1e14 + pick(3), 0] },
  { unit: 0.1, draw: (pick) => [pick(12), 0] },
  { unit: 1e-9, draw: (pick) => [1 + pick(4), 0] },
  { unit: 1, draw: (pick) => (pick(2) ? [1, 0] : [0, 1]) },
];

export function createRandom(seed) {
  let state = ((Math.imul(seed, 0x9e3779b1) >>> 1) % (2 ** 31 - 2)) + 1;
  const random = () => (state = (state * 48271) % (2 ** 31 - 1)) / 2 ** 31;
  return { random, pick: (count) => Math.floor(random() * count) };
}

/** A graph with self-loops, parallel edges, cycles, and several starts and goals. */
export function createWeightedGraph(seed) {
  const { pick } = createRandom(seed);
  const size = 1 + pick(seed % 8 === 0 ? 60 : 14);
  const { unit, draw } = COST_KINDS[pick(COST_KINDS.length)];
  const toNumber = ([a, b]) => a * unit + b * Math.SQRT2;
  const symmetry = ["none", "moves", "costs"][pick(3)];
  const edges = Array.from({ length: pick(3 * size) }).flatMap(() => {
    const edge = { from: pick(size), to: pick(size), exact: draw(pick) };
    if (symmetry === "none") return [edge];
    return [
      edge,
      { from: edge.to, to: edge.from, exact: symmetry === "costs" ? edge.exact : draw(pick) },
    ];
  });
  edges.forEach((edge, index) =>
    Object.assign(edge, { cost: toNumber(edge.exact), label: `e${index}` }),
  );
  const pickNodes = () => Array.from({ length: 1 + pick(2) }, () => pick(size));
  const nodes = Array.from({ length: size }, (_, node) => node);
  const outEdges = nodes.map((node) => edges.filter(({ from }) => from === node));
  /** The first of the cheapest edges between two nodes. */
  const findEdge = (from, to) =>
    outEdges[from].filter((edge) => edge.to === to).toSorted((a, b) => a.cost - b.cost)[0];
  return {
    size,
    nodes,
    edges,
    outEdges,
    findEdge,
    symmetry,
    toNumber,
    starts: pickNodes(),
    goals: pickNodes(),
  };
}

/** Bellman-Ford. Returns each node's distance, which is `Infinity` if it is not reached. */
export function getBellmanFordDistances({ nodes, edges, toNumber }, roots, isBackward = false) {
  const sums = nodes.map((node) => (roots.includes(node) ? [0, 0] : [Infinity, 0]));
  for (let isChanged = true; isChanged;) {
    isChanged = false;
    for (const edge of edges) {
      const [from, to] = isBackward ? [edge.to, edge.from] : [edge.from, edge.to];
      const sum = [sums[from][0] + edge.exact[0], sums[from][1] + edge.exact[1]];
      if (toNumber(sum) >= toNumber(sums[to])) continue;
      sums[to] = sum;
      isChanged = true;
    }
  }
  return sums.map(toNumber);
}

/** The least difference between unequal distances is far above this. */
export const isNear = (a, b) =>
  a === b || Math.abs(a - b) <= Math.min(0.25, 1e-13 * Math.max(a, b));

/**
 * The nodes on shortest paths from `starts`, and the paths, each of which ends at its first goal.
 * `paths` is undefined if a cycle of cost 0 makes them endless.
 */
export function getNaivePathSet(graph, starts = graph.starts, goals = graph.goals) {
  const remaining = getBellmanFordDistances(graph, goals, true);
  const distance = Math.min(...starts.map((start) => remaining[start]));
  if (distance === Infinity) return { distance, nodes: [], paths: [] };
  const getNext = (node) =>
    goals.includes(node)
      ? []
      : [
          ...new Set(
            graph.outEdges[node]
              .filter(({ to, cost }) => isNear(cost + remaining[to], remaining[node]))
              .map(({ to }) => to),
          ),
        ];
  const roots = [...new Set(starts)].filter((start) => remaining[start] === distance);
  const reach = (from) => {
    const reached = new Set(from);
    for (const node of reached) for (const next of getNext(node)) reached.add(next);
    return reached;
  };
  const nodes = [...reach(roots)];
  const listFrom = (node) =>
    goals.includes(node)
      ? [[node]]
      : getNext(node).flatMap((next) => listFrom(next).map((path) => [node, ...path]));
  const cycleNodes = nodes.filter((node) => reach(getNext(node)).has(node));
  return {
    distance,
    nodes,
    cycleNodes,
    paths: cycleNodes.length > 0 ? undefined : roots.flatMap(listFrom),
  };
}

/** Random bounds that are never too high, and are mostly inconsistent. */
export function createAdmissibleBounds(graph, random) {
  return getBellmanFordDistances(graph, graph.goals, true).map((remaining) => {
    if (remaining === Infinity) return random() < 0.5 ? Infinity : 40 * random();
    return [remaining, 0, -1, Math.floor(remaining * random()), remaining * random()][
      Math.floor(5 * random())
    ];
  });
}

class Boxed {
  node;
  constructor(node) {
    this.node = node;
  }
}

const STATE_KINDS = {
  numbers: { wrap: Number, unwrap: Number },
  objects: { wrap: (node) => ({ at: [node], name: `n${node}` }), unwrap: (state) => state.at[0] },
  keyed: { wrap: (node) => new Boxed(node), unwrap: ({ node }) => node, key: ({ node }) => node },
};

const listChildren = (graph, node) => graph.outEdges[node].map(({ to }) => to);
const listParents = (graph, node) =>
  graph.edges.filter(({ to }) => to === node).map(({ from }) => from);

function createPlainModel({ wrap, unwrap, key }, usesEdges) {
  return (graph, { bounds, byTest } = {}) => {
    const getEdge = (from, to) => graph.findEdge(unwrap(from), unwrap(to));
    const moves = usesEdges
      ? {
          *edges(state) {
            for (const { to, cost, label } of graph.outEdges[unwrap(state)])
              yield cost === 1 ? { to: wrap(to), label } : { to: wrap(to), cost, label };
          },
          reversible: graph.symmetry === "costs",
        }
      : {
          children: (state) => listChildren(graph, unwrap(state)).map(wrap),
          cost: (from, to) => getEdge(from, to).cost,
          label: (from, to) => getEdge(from, to).label,
          ...(graph.symmetry === "none"
            ? { parents: (state) => listParents(graph, unwrap(state)).map(wrap) }
            : { reversible: true }),
        };
    const problem = {
      ...moves,
      starts: graph.starts.map(wrap),
      ...(byTest
        ? { isGoal: (state) => graph.goals.includes(unwrap(state)) }
        : { goals: graph.goals.map(wrap) }),
      lowerBound: bounds && ((state) => bounds[unwrap(state)]),
      key,
    };
    return { wrap, unwrap, problem, hasParents: !usesEdges || graph.symmetry === "costs" };
  };
}

/** `stride` spreads dense keys; without it, keys are words. */
function createPackedModel(stride, hasDecodedCost = false) {
  return (graph, { bounds, byTest } = {}) => {
    const encode = stride ? (node) => node * stride : (node) => [7, node << 20];
    const decode = stride ? (key) => key / stride : (keys, from) => keys[from + 1] >>> 20;
    const createMoves =
      (list) =>
      (...args) => {
        const [out, at] = args.slice(-2);
        const words = list(graph, decode(...args)).flatMap(encode);
        words.forEach((word, index) => (out[at + index] = word));
        return at + words.length;
      };
    const getCost = (from, to) => graph.findEdge(from, to).cost;
    const cost = (...args) => getCost(decode(...args), decode(...args.slice(args.length / 2)));
    const problem = {
      starts: graph.starts,
      goals: byTest ? undefined : graph.goals,
      reversible: graph.symmetry !== "none",
      label: (from, to) => graph.findEdge(from, to).label,
      cost: hasDecodedCost ? getCost : undefined,
      packed: {
        ...(stride ? { size: graph.size * stride } : { words: 2 }),
        encode,
        decode,
        children: createMoves(listChildren),
        parents: graph.symmetry === "none" ? createMoves(listParents) : undefined,
        cost: hasDecodedCost ? undefined : cost,
        isGoal: byTest ? (...args) => graph.goals.includes(decode(...args)) : undefined,
        lowerBound: bounds && ((...args) => bounds[decode(...args)]),
      },
    };
    return { wrap: Number, unwrap: Number, problem, hasParents: true };
  };
}

export const weightedModels = [
  ...Object.entries(STATE_KINDS).flatMap(([name, kind]) => [
    [`${name} with edges`, createPlainModel(kind, true)],
    [`${name} with cost`, createPlainModel(kind, false)],
  ]),
  ["dense keys", createPackedModel(1)],
  ["dense keys with a decoded cost", createPackedModel(1, true)],
  ["hashed dense keys", createPackedModel(2 ** 25)],
  ["dense keys past 2^32", createPackedModel(2 ** 40)],
  ["words", createPackedModel()],
];

/** Calls `check` with `count` seeded graphs. `GRAPH_SCALE` multiplies the count. */
export function forEachWeightedGraph(name, count, check) {
  const firstSeed = 1 + 100_000 * weightedModels.findIndex(([other]) => other === name);
  for (let index = 0; index < count * Number(process.env.GRAPH_SCALE ?? 1); index++) {
    const seed = firstSeed + index;
    try {
      check(createWeightedGraph(seed), createRandom(-seed));
    } catch (error) {
      error.message = `seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}

/** The model and the options of every strategy that a graph allows. */
export function listStrategyModels(createModel, graph, random) {
  const model = createModel(graph);
  return [
    [model, { strategy: "one-way" }],
    ...(model.hasParents ? [[model, { strategy: "bidirectional" }]] : []),
    [createModel(graph, { byTest: true }), {}],
    [createModel(graph, { bounds: createAdmissibleBounds(graph, random) }), {}],
    [createModel(graph, { bounds: createAdmissibleBounds(graph, random), byTest: true }), {}],
  ];
}
