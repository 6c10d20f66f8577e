/** A seeded random graph, and how its nodes are represented. */
export interface GraphOptions {
  seed: number;
  nodeCount: number;
  /** The mean number of edges that leave a node, before they are mirrored. */
  degree: number;
  keys: "dense" | "wide" | "huge" | "words" | "plain" | "keyed";
  moves: "reversible" | "one-way" | "parents";
  /** Puts most nodes in one segment, or makes their words differ only in a few high bits. */
  isSkewed?: boolean;
  goal?: "list" | "test";
  /** Extra edges, which are not mirrored. */
  oneWayEdges?: [number, number][];
}

export const KEY_KINDS = ["dense", "wide", "huge", "words", "plain", "keyed"] as const;

/** Limits so small that every layer has many tasks, and every large partition is split. */
export const TINY_RESOURCES = { workspaceBytes: 1024, minTaskKeyCount: 16 };

/** mulberry32. */
export function createRandom(seed: number): (bound: number) => number {
  return (bound) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * bound);
  };
}

export function createGraph({ seed, nodeCount, degree, moves, oneWayEdges = [] }: GraphOptions) {
  const random = createRandom(seed);
  const children = Array.from({ length: nodeCount }, (): number[] => []);
  const parents = Array.from({ length: nodeCount }, (): number[] => []);
  for (let count = 0; count < nodeCount * degree; count++) {
    const [from, to] = [random(nodeCount), random(nodeCount)];
    children[from].push(to);
    (moves === "reversible" ? children : parents)[to].push(from);
  }
  for (const [from, to] of oneWayEdges) children[from].push(to);
  const pickNodes = () => Array.from({ length: 1 + random(3) }, () => random(nodeCount));
  return { children, parents, starts: pickNodes(), goals: pickNodes() };
}

/** The oracle: the nodes at each depth, by a textbook search. */
export function listLayers(options: GraphOptions): number[][] {
  const { children, starts } = createGraph(options);
  const marked = new Set(starts);
  const layers = [];
  for (let layer = [...marked]; layer.length > 0;) {
    layers.push(layer);
    layer = layer
      .flatMap((node) => children[node])
      .filter((node) => !marked.has(node) && marked.add(node));
  }
  return layers;
}

function createPacking(
  { keys, nodeCount, isSkewed }: GraphOptions,
  lists: Record<string, number[][]>,
) {
  const mapLists = (createMoves) =>
    Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, createMoves(list)]));
  if (keys === "words") {
    const encode = (node: number) =>
      isSkewed ? [7, node << 18, -1] : [node, Math.imul(node, 0x9e3779b1)];
    const decode = (words, from) => (isSkewed ? words[from + 1] >>> 18 : words[from]);
    const createMoves = (list) => (words, from, out, at) => {
      for (const word of list[decode(words, from)].flatMap(encode)) out[at++] = word;
      return at;
    };
    return { words: isSkewed ? 3 : 2, encode, decode, ...mapLists(createMoves) };
  }
  const size = { dense: 97 * nodeCount, wide: 2 ** 33, huge: 2 ** 52 }[keys];
  const stride = Math.floor(size / nodeCount);
  const encode = (node: number) => (isSkewed && node < 0.9 * nodeCount ? node : node * stride);
  const decode = (key: number) => (isSkewed && key < 0.9 * nodeCount ? key : key / stride);
  const createMoves = (list) => (key, out, at) => {
    for (const node of list[decode(key)]) out[at++] = encode(node);
    return at;
  };
  return { size, encode, decode, ...mapLists(createMoves) };
}

/** Returns the node that a state of {@linkcode createProblem} stands for. */
export function getNode(state): number {
  return state.node ?? state;
}

export function createProblem(options: GraphOptions) {
  const { keys, moves, goal } = options;
  const { children, parents, starts, goals } = createGraph(options);
  const lists = moves === "parents" ? { children, parents } : { children };
  const isPlain = keys === "plain" || keys === "keyed";
  const toState = (node: number, previous = 0) =>
    isPlain ? { node, tag: "x".repeat(node % 7), ...(keys === "keyed" && { previous }) } : node;
  const createMoves =
    (list) =>
    ({ node }) =>
      list[node].map((next) => toState(next, node));
  return {
    starts: starts.map((node) => toState(node)),
    goals: goal === "list" ? goals.map((node) => toState(node)) : undefined,
    isGoal: goal === "test" ? (state) => goals.includes(getNode(state)) : undefined,
    reversible: moves === "reversible",
    label: (from, to) => `${getNode(from)}>${getNode(to)}`,
    ...(isPlain
      ? {
          children: createMoves(children),
          parents: moves === "parents" ? createMoves(parents) : undefined,
          key: keys === "keyed" ? getNode : undefined,
        }
      : { packed: createPacking(options, lists) }),
  };
}

export function createSource(options: GraphOptions) {
  return { module: import.meta.url, name: "createProblem", args: [options] };
}

/** Returns the source of a problem that is given as code. */
export function createInlineSource(code: string) {
  return { module: `data:text/javascript,${encodeURIComponent(code)}` };
}
