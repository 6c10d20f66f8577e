import { addCounts, type Count } from "../model/count.ts";
import { createZeroCostCycleError } from "../model/model_errors.ts";
import type { TableEntry } from "./table_types.ts";

/** A state with its entry, and the label of the edge that led to it. */
export interface TableNode<State> extends TableEntry {
  readonly state: State;
  readonly label?: string;
}

/** Returns the nodes that may follow one on a shortest path; undefined if a path ends there. */
export type GetSuccessors<State> = (
  node: TableNode<State>,
) => readonly TableNode<State>[] | undefined;

/** Counts the paths from `roots` to an end, by depth-first search with a memo. Each node is expanded once. */
export function countPathsFrom<State>(
  roots: readonly TableNode<State>[],
  getSuccessors: GetSuccessors<State>,
): bigint {
  /** A node on the stack has 0, as has one that leads to no end. */
  const counts = new Map<number, Count>();
  const revisitedIds = new Set<number>();
  const stack = [{ successors: roots, index: 0, count: 0 as Count }];
  for (;;) {
    const frame = stack.at(-1)!;
    const node = frame.successors[frame.index];
    if (node === undefined) {
      stack.pop();
      const parentFrame = stack.at(-1);
      if (!parentFrame) return BigInt(frame.count);
      const { id, state } = parentFrame.successors[parentFrame.index];
      if (frame.count > 0 && revisitedIds.has(id)) throw createZeroCostCycleError(state);
      counts.set(id, frame.count);
    } else if (counts.has(node.id)) {
      const count = counts.get(node.id)!;
      if (count === 0) revisitedIds.add(node.id);
      frame.count = addCounts(frame.count, count);
      frame.index++;
    } else {
      const successors = getSuccessors(node);
      counts.set(node.id, successors ? 0 : 1);
      if (successors) stack.push({ successors, index: 0, count: 0 });
    }
  }
}

/** Returns a path of the fewest moves from `roots` to a node that passes `isEnd`, by breadth-first search. */
export function findPathFrom<State>(
  roots: readonly TableNode<State>[],
  getSuccessors: GetSuccessors<State>,
  isEnd: (node: TableNode<State>) => boolean,
): TableNode<State>[] | undefined {
  interface Link {
    readonly node: TableNode<State>;
    readonly parent?: Link;
  }
  const links = new Map<number, Link>();
  const addLinks = (nodes: readonly TableNode<State>[], parent?: Link) => {
    for (const node of nodes) if (!links.has(node.id)) links.set(node.id, { node, parent });
  };
  addLinks(roots);
  let end = roots.find(isEnd);
  for (const link of links.values()) {
    if (end) break;
    const successors = getSuccessors(link.node) ?? [];
    addLinks(successors, link);
    end = successors.find(isEnd);
  }
  const path = [];
  for (let link = end && links.get(end.id); link; link = link.parent) path.push(link.node);
  return end && path.reverse();
}
