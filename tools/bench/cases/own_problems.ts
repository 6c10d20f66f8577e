import { shortestPath } from "@breadthwise/core-search";
import { getDistance, type BenchmarkCase } from "../case.ts";
import {
  arrayModel,
  createCounterModel,
  searchWithMap,
  type Model,
  numberModel,
  createObjectModel,
  createTripleModel,
  stringModel,
} from "./_models.ts";

function createCase<State>(
  name: string,
  target: number | undefined,
  createModel: (scale: number) => Model<State>,
): BenchmarkCase {
  return {
    name,
    target,
    implementations: {
      ours:
        ({ scale }) =>
        () => ({ answer: getDistance(shortestPath(createModel(scale))) }),
      "Map loop":
        ({ scale }) =>
        () => ({ answer: searchWithMap(createModel(scale)) }),
    },
  };
}

export const cases: BenchmarkCase[] = [
  createCase("Own problem, small arrays", 4, createTripleModel),
  createCase("Own problem, integers", 3, (scale) => {
    const size = 2_000_003 * scale;
    return createCounterModel(-1, (n) => [(n + 1) % size, (2 * n) % size, (3 * n) % size]);
  }),
  createCase("Own problem, array states", 4, () => arrayModel),
  createCase("Own problem, string states", 2, () => stringModel),
  createCase("Own problem, object states", 4, createObjectModel),
  createCase("Own problem, number states", 3, () => numberModel),
  createCase("A million layers of one state", undefined, (scale) =>
    createCounterModel(1e6 * scale, (n) => [n + 1]),
  ),
  createCase("One state with a million children", undefined, (scale) =>
    createCounterModel(1e6 * scale, (n) =>
      n > 0 ? [] : Array.from({ length: 1e6 * scale }, (_, child) => child + 1),
    ),
  ),
  createCase("Keys that differ only in high bits", undefined, (scale) =>
    createCounterModel(1e6 * scale * 2 ** 28, (n) => [2 * n + 2 ** 28, 2 * n + 2 ** 29]),
  ),
];
