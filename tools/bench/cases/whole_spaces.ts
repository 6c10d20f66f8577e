import {
  breadthFirst,
  countShortestPaths,
  distances,
  shortestPaths,
} from "@breadthwise/core-search";
import type { BenchmarkCase } from "../case.ts";
import { type Model, createObjectModel, stringModel } from "./_models.ts";

/** The depth of each state and the number of shortest paths to it, in order of depth. */
function exploreWithMap<State>(
  { start, children, getKey }: Model<State>,
  { countsPaths = false } = {},
) {
  const visitedByKey = new Map([[getKey(start), { state: start, depth: 0, pathCount: 1n }]]);
  for (const { state, depth, pathCount } of visitedByKey.values()) {
    for (const child of children(state)) {
      const key = getKey(child);
      const existing = visitedByKey.get(key);
      if (!existing) visitedByKey.set(key, { state: child, depth: depth + 1, pathCount });
      else if (countsPaths && existing.depth > depth) existing.pathCount += pathCount;
    }
  }
  return visitedByKey;
}

export const cases: BenchmarkCase[] = [
  {
    name: "distances, string states",
    implementations: {
      ours: () => () => ({ answer: distances(stringModel).distanceTo(stringModel.goal) }),
      "Map loop": () => () => ({
        answer: exploreWithMap(stringModel).get(stringModel.goal)!.depth,
      }),
    },
  },
  {
    name: "breadthFirst, string states",
    implementations: {
      ours: () => () => ({
        answer: breadthFirst(stringModel).reduce((sum, { depth }) => sum + depth, 0),
      }),
      "Map loop": () => () => ({
        answer: exploreWithMap(stringModel)
          .values()
          .reduce((sum, { depth }) => sum + depth, 0),
      }),
    },
  },
  {
    name: "countShortestPaths, object states",
    implementations: {
      ours:
        ({ scale }) =>
        () => {
          const result = countShortestPaths(createObjectModel(scale));
          return { answer: result.status === "solved" && `${result.count}` };
        },
      "Map loop":
        ({ scale }) =>
        () => {
          const model = createObjectModel(scale);
          return {
            answer: `${exploreWithMap(model, { countsPaths: true }).get(model.getKey(model.goal))!.pathCount}`,
          };
        },
    },
  },
  {
    name: "shortestPaths, 10,000 paths of 60 moves",
    implementations: {
      ours:
        ({ scale }) =>
        () => ({
          answer: shortestPaths(createObjectModel(0.0045))
            .take(10_000 * scale)
            .reduce((sum, path) => sum + path.length, 0),
        }),
    },
  },
];
