import type { Exploration } from "@breadthwise/core-search";
import {
  createLayerSummary,
  createTraversalContext,
  getStarts,
} from "@breadthwise/core-search/partitioned";
import type { Driver } from "./run_search.ts";

/** Creates the driver that counts the states at each depth. */
export function createExplorationDriver<State>(): Driver<State, Exploration<State>> {
  return {
    mode: "explore",
    selectStrategy(problem, strategy) {
      createTraversalContext(problem, { strategy });
      return "one-way";
    },
    async run({ problem }, search) {
      await search.explore(getStarts(problem));
      return { status: "complete", keys: search.layers.forward.at(-1)?.samples ?? [] };
    },
    createResult: ({ space, context }, { keys }, layerSizes) => ({
      ...createLayerSummary(context, layerSizes),
      farthest: keys.map((key) => space.decode(key)),
    }),
    createStoppedResult: ({ space, context }, layers) => ({
      ...createLayerSummary(
        context,
        layers.map(({ size }) => size),
      ),
      farthest: layers.at(-1)?.samples.map((key) => space.decode(key)) ?? [],
    }),
  };
}
