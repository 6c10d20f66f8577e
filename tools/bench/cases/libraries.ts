import { shortestPath } from "@breadthwise/core-search";
import { bidirectional } from "graphology-shortest-path";
import { createRequire } from "node:module";
import { type BenchmarkCase, type Implementation, getDistance } from "../case.ts";
import { stringModel } from "./_models.ts";

interface GraphNode {
  id: string;
}

const { nba } = createRequire(import.meta.url)("ngraph.path") as {
  nba(graph: object): { find(from: string, to: string): unknown[] };
};

const { start, goal, children } = stringModel;

/** Both libraries are given adapters, so that neither has to build the graph first. */
const searchWithGraphology: Implementation = () => () => {
  const returnFalse = () => false;
  const graph = {
    hasNode: () => true,
    outboundNeighbors: children,
    inboundNeighbors: children,
    // The members that graphology's `isGraph` check requires.
    addUndirectedEdgeWithKey: returnFalse,
    dropNode: returnFalse,
    multi: false,
  };
  return { answer: bidirectional(graph as never, start, goal)!.length - 1 };
};

const searchWithNgraph: Implementation = () => () => {
  const link = {};
  const graph = {
    getNode: (id: string): GraphNode => ({ id }),
    forEachLinkedNode(id: string, visit: (node: GraphNode, link: object) => void) {
      for (const child of children(id)) visit({ id: child }, link);
    },
  };
  return { answer: nba(graph).find(start, goal).length - 1 };
};

export const cases: BenchmarkCase[] = [
  {
    name: "Own problem from both ends, against npm",
    target: 2,
    implementations: {
      ours: () => () => ({
        answer: getDistance(shortestPath({ ...stringModel, reversible: true })),
      }),
      graphology: searchWithGraphology,
      "ngraph.path": searchWithNgraph,
    },
  },
];
