import { Int32List } from "../model/int32_list.ts";
import type { Observer } from "../model/observer.ts";
import type { Problem } from "../model/problem.ts";
import type { Steps } from "../runtime/search.ts";
import type { SearchContext } from "../runtime/search_context.ts";
import type { Labels } from "../storage/labels.ts";
import { NONE } from "../storage/marked_map.ts";
import { WeightedTraversal } from "../strategies/weighted_traversal.ts";
import { createLabelTable } from "./label_table.ts";
import type { SearchTree } from "./replay_tree.ts";
import type { TableContent } from "./table_content.ts";

/** Returns the tree of the labels of `ids`, which are in the order of their expansion. */
export function createLabelTree(labels: Labels, ids: Int32Array, isBackward: boolean): SearchTree {
  return {
    isBackward,
    listIds: () => ids,
    getParent: (id) => (labels.isMarked(id) ? labels.getParent(id) : NONE),
  };
}

/** Builds the table of a problem with costs, by Dijkstra's algorithm from the starts or from the goals. */
export function* buildWeightedTable<State>(
  problem: Problem<State>,
  context: SearchContext,
  observer: Observer<State> | undefined,
  isBackward: boolean,
): Steps<TableContent<State>> {
  const traversal = new WeightedTraversal(problem, context, observer, isBackward);
  const expandedIds = new Int32List();
  traversal.listener = {
    get byteLength() {
      return 5 * expandedIds.length;
    },
    onExpand: (id) => expandedIds.push(id),
  };
  yield* context.runWithBudget(traversal.run());
  const { space, labels } = traversal.side;
  const summary = traversal.createSummary();
  const orderedIds = expandedIds.toView().subarray(0, summary.states);
  return createLabelTable(space, {
    kind: isBackward ? "goals" : "starts",
    summary,
    labels,
    orderedIds,
    deadEndIds: new Int32Array(0),
    tree: createLabelTree(labels, orderedIds, isBackward),
  });
}
