// Each library is given an adapter, so that none has to build the graph first.
import { dijkstra } from "graphology-shortest-path";
import { createRequire } from "node:module";
import type { CostEdge, CostModel } from "./_cost_models.ts";

type Key = string | number;
type PathFinderFactory = (
  graph: object,
  options: object,
) => { find(from: Key, to: Key): { state: unknown }[] };

const ngraph = createRequire(import.meta.url)("ngraph.path") as Record<
  "aStar" | "nba",
  PathFinderFactory
>;

/** The baseline: a binary heap with lazy deletion, and one `Map` from each key to its distance and parent. */
export function runMapDijkstra<State>({
  start,
  goal,
  edges,
  getKey,
}: Omit<CostModel<State>, "packed">): number {
  interface Entry {
    distance: number;
    state: State;
    key: Key;
    parent?: Entry;
  }
  const goalKey = getKey(goal);
  const heap: Entry[] = [{ distance: 0, state: start, key: getKey(start) }];
  const best = new Map([[heap[0].key, heap[0]]]);
  while (heap.length > 0) {
    const parent = heap[0];
    const last = heap.pop()!;
    if (heap.length > 0) {
      let index = 0;
      for (let child = 1; child < heap.length; child = 2 * index + 1) {
        if (child + 1 < heap.length && heap[child + 1].distance < heap[child].distance) child++;
        if (heap[child].distance >= last.distance) break;
        heap[index] = heap[child];
        index = child;
      }
      heap[index] = last;
    }
    if (best.get(parent.key) !== parent) continue;
    if (parent.key === goalKey) return parent.distance;
    for (const { to, cost } of edges(parent.state)) {
      const key = getKey(to);
      const distance = parent.distance + cost;
      const old = best.get(key);
      if (old !== undefined && old.distance <= distance) continue;
      const entry = { distance, state: to, key, parent };
      best.set(key, entry);
      let index = heap.length;
      for (; index > 0 && heap[(index - 1) >> 1].distance > distance; index = (index - 1) >> 1)
        heap[index] = heap[(index - 1) >> 1];
      heap[index] = entry;
    }
  }
  return -1;
}

function sumCosts<State>({ edges, getKey }: CostModel<State>, path: readonly State[]): number {
  const getCost = (to: State, index: number) =>
    edges(path[index]).find((edge) => getKey(edge.to) === getKey(to))!.cost;
  return path.length === 0
    ? -1
    : path
        .slice(1)
        .map(getCost)
        .reduce((sum, cost) => sum + cost, 0);
}

/** The libraries name a node by its key alone. A number is its own state, and other states are kept in a `Map`. */
function createStateLookup<State>({ start, goal, getKey }: CostModel<State>) {
  const states = new Map<Key, State>();
  const addState = (state: State) => {
    const key = getKey(state);
    if (typeof state !== "number") states.getOrInsert(key, state);
    return key;
  };
  const getState = (key: Key) =>
    typeof start === "number" ? (Number(key) as State) : states.get(key)!;
  return { addState, getState, startKey: addState(start), goalKey: addState(goal) };
}

export function runNgraph<State>(model: CostModel<State>, algorithm: "aStar" | "nba"): number {
  const { addState, getState, startKey, goalKey } = createStateLookup(model);
  const nodes = new Map([startKey, goalKey].map((id) => [id, { id, state: getState(id) }]));
  const goalNode = nodes.get(goalKey)!;
  const graph = {
    getNode: (id: Key) => nodes.get(id),
    forEachLinkedNode(id: Key, visit: (node: object, link: object) => void) {
      for (const edge of model.edges(getState(id))) {
        const key = addState(edge.to);
        // The goal is recognized by its identity.
        visit(key === goalKey ? goalNode : { id: key, state: edge.to }, edge);
      }
    },
  };
  const distance = (_from: object, _to: object, { cost }: CostEdge<State>) => cost;
  const path = ngraph[algorithm](graph, { distance }).find(startKey, goalKey);
  return sumCosts(
    model,
    path.map(({ state }) => state as State),
  );
}

export function runGraphology<State>(model: CostModel<State>): number {
  const { addState, getState, startKey, goalKey } = createStateLookup(model);
  const listEdges = (key: string) => model.edges(getState(key));
  const returnFalse = () => false;
  const graph = {
    hasNode: () => true,
    outboundEdges: listEdges,
    inboundEdges: listEdges,
    opposite: (_key: string, { to }: CostEdge<State>) => addState(to),
    getEdgeAttributes: (edge: CostEdge<State>) => edge,
    // The members that graphology's `isGraph` check requires.
    addUndirectedEdgeWithKey: returnFalse,
    dropNode: returnFalse,
    multi: false,
  };
  return sumCosts(
    model,
    dijkstra.bidirectional(graph as never, startKey, goalKey, "cost").map(getState),
  );
}
