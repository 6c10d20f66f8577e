// Dijkstra's algorithm on a stored graph.
import { getTolerance } from "../model/costs.ts";
import { InputError } from "../model/input_error.ts";
import { Int32List } from "../model/int32_list.ts";
import type { SearchContext, Work } from "../runtime/search_context.ts";
import type { Digraph } from "../storage/digraph.ts";
import { Labels } from "../storage/labels.ts";
import { NONE } from "../storage/marked_map.ts";
import { PriorityQueue } from "../storage/priority_queue.ts";

export interface Propagation {
  readonly labels: Labels;
  /** The nodes that were reached, in order of distance. */
  readonly orderedIds: Int32Array;
}

function relaxEdges(
  { offsets, targets, costs }: Digraph,
  labels: Labels,
  queue: PriorityQueue,
  node: number,
): void {
  const nodeDistance = labels.getDistance(node);
  for (let edge = offsets[node]; edge < offsets[node + 1]; edge++) {
    const target = targets[edge];
    const distance = nodeDistance + (costs ? costs[edge] : 1);
    if (labels.isMarked(target)) {
      const oldDistance = labels.getDistance(target);
      if (distance >= oldDistance - getTolerance(oldDistance)) continue;
    } else if (distance === Infinity)
      throw new InputError(
        `Cannot build the table: the costs of a path add up to more than ${Number.MAX_VALUE}`,
      );
    labels.open(target, node, distance);
    queue.push(target, distance);
  }
}

/** Finds the distance of each node of `graph` from the nearest of `roots`, which must be distinct. */
export function* propagateDistances(
  graph: Digraph,
  roots: Int32Array,
  context: SearchContext,
): Work<Propagation> {
  const labels = new Labels();
  const queue = new PriorityQueue();
  const orderedIds = new Int32List();
  labels.reserve(graph.offsets.length - 1);
  for (const root of roots) {
    labels.open(root, NONE, 0);
    queue.push(root, 0);
  }
  while (queue.priority < Infinity) {
    const node = queue.peek();
    if (node === NONE) {
      queue.advance();
      continue;
    }
    queue.pop();
    if (!labels.isOpen(node)) continue;
    labels.close(node);
    orderedIds.push(node);
    relaxEdges(graph, labels, queue, node);
    if (--context.budget <= 0) yield;
  }
  return { labels, orderedIds: orderedIds.toView() };
}
