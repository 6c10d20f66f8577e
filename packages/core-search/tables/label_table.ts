import type { SearchSpace } from "../expansion/search_space.ts";
import { areDistancesEqual, isWeighted } from "../model/costs.ts";
import type { LayerSummary } from "../model/results.ts";
import type { Labels } from "../storage/labels.ts";
import { replayTree, type SearchTree } from "./replay_tree.ts";
import type { TableContent } from "./table_content.ts";
import type { TableKind } from "./table_types.ts";

/** The distances that Dijkstra's algorithm has proved. */
export interface LabelledStates {
  readonly kind: TableKind;
  readonly summary: LayerSummary;
  readonly labels: Labels;
  /** The ids of `summary`'s layers, in order. */
  readonly orderedIds: Int32Array;
  readonly deadEndIds: Int32Array;
  /** The tree through which the rules gave those states. */
  readonly tree: SearchTree;
}

const HAS_DISTANCE = 1;
const IS_DEAD_END = 2;

/** The content of a table whose distances are in labels. */
export function createLabelTable<State>(
  space: SearchSpace<State>,
  { kind, summary, labels, orderedIds, deadEndIds, tree }: LabelledStates,
): TableContent<State> {
  const { problem, store, expander } = space;
  const { queue } = store;
  const statuses = new Uint8Array(queue.count);
  for (const id of orderedIds) statuses[id] = HAS_DISTANCE;
  for (const id of deadEndIds) statuses[id] = IS_DEAD_END;
  const getDistance = (id: number) =>
    statuses[id] === HAS_DISTANCE
      ? labels.getDistance(id)
      : statuses[id] === IS_DEAD_END
        ? Infinity
        : undefined;
  const hasCosts = isWeighted(problem);
  const toVisit = (id: number, state: State) =>
    hasCosts
      ? { state, depth: labels.getDepth(id), distance: labels.getDistance(id) }
      : { state, depth: labels.getDistance(id) };
  const layerStarts = new Int32Array(summary.layers.length + 1);
  summary.layers.forEach((size, index) => (layerStarts[index + 1] = layerStarts[index] + size));
  const getLayerIds = (index: number) =>
    orderedIds.subarray(layerStarts[index] ?? orderedIds.length, layerStarts[index + 1] ?? 0);
  return {
    kind,
    space,
    summary,
    deadEndCount: deadEndIds.length,
    getDistance,
    getParent: (id) => labels.getParent(id),
    getLayerKeys(index) {
      const ids = getLayerIds(index);
      const { keys, width } = queue;
      return new Int32Array(ids.length * width).map(
        (_, word) => keys[ids[Math.floor(word / width)] * width + (word % width)],
      );
    },
    *listVisits() {
      if (kind !== "propagated") {
        for (const { id, state } of replayTree(space, tree)) yield toVisit(id, state);
        return;
      }
      // The tree is in order of distance from the starts, so every object is needed before the first visit.
      const states = store.objects && new Array<State>(queue.count);
      if (states)
        for (const { id, state } of replayTree(space, tree))
          if (statuses[id] === HAS_DISTANCE) states[id] = state;
      for (const id of orderedIds) yield toVisit(id, states ? states[id] : expander.getState(id));
    },
    *listStates(distance) {
      const index =
        summary.layerDistances?.findIndex((other) => areDistancesEqual(other, distance)) ??
        distance;
      const ids = distance === Infinity ? deadEndIds : getLayerIds(index);
      if (!store.objects) return yield* ids.values().map((id) => expander.getState(id));
      const isListed = new Uint8Array(queue.count);
      for (const id of ids) isListed[id] = 1;
      let remainingCount = ids.length;
      for (const { id, state } of remainingCount > 0 ? replayTree(space, tree) : []) {
        if (!isListed[id]) continue;
        yield state;
        if (--remainingCount === 0) return;
      }
    },
  };
}
