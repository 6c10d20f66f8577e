import type { LayerSummary } from "../model/results.ts";
import { EMPTY_RANGE } from "../storage/queue.ts";
import type { Traversal } from "../strategies/traversal.ts";
import { replayTree } from "./replay_tree.ts";
import type { TableContent } from "./table_content.ts";

function* listRange(from: number, to: number): Generator<number, void, void> {
  for (let id = from; id < to; id++) yield id;
}

/** The content of a breadth-first traversal that has ended, in which each layer is a range of ids. */
export function createLayerTable<State>(
  { space, side }: Traversal<State>,
  summary: LayerSummary,
): TableContent<State> {
  const layers = side.layers!;
  const { queue, objects } = space.store;
  const isBackward = side.name === "backward";
  const getParent = (id: number) => queue.parents.get(id);
  const getRange = (depth: number) =>
    Number.isInteger(depth) && depth >= 0 && depth < layers.count
      ? layers.getRange(depth)
      : EMPTY_RANGE;
  const replayRange = (from: number, to: number) =>
    replayTree(space, { isBackward, getParent, listIds: () => listRange(from, to) });
  return {
    kind: isBackward ? "goals" : "starts",
    space,
    summary,
    deadEndCount: 0,
    getDistance: (id) => (id < summary.states ? layers.getDepth(id) : undefined),
    getParent,
    getLayerKeys(depth) {
      const { from, to } = getRange(depth);
      return queue.keys.subarray(queue.getOffset(from), queue.getOffset(to));
    },
    *listVisits() {
      for (const { id, state } of replayRange(0, summary.states))
        yield { state, depth: layers.getDepth(id) };
    },
    *listStates(distance) {
      const { from, to } = getRange(distance);
      for (const { id, state } of replayRange(objects ? 0 : from, to)) if (id >= from) yield state;
    },
  };
}
