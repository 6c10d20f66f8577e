import type { SearchSpace } from "../expansion/search_space.ts";
import { growArray } from "../model/memory.ts";
import { createIllegalMoveError } from "../model/model_errors.ts";
import { NONE } from "../storage/marked_map.ts";
import { StateObjectStore } from "../storage/state_object_store.ts";

/** The tree of a search's first or cheapest moves. */
export interface SearchTree {
  readonly isBackward: boolean;
  /** The ids to list, each after its parent. */
  listIds(): Iterable<number>;
  /** `NONE` for a root, and for an id that is not in the tree. */
  getParent(id: number): number;
}

/**
 * Lists the states of a tree. A store holds only the keys of plain states, so their objects come from
 * expanding each parent again.
 */
export function* replayTree<State>(
  { store, expander }: SearchSpace<State>,
  tree: SearchTree,
): Generator<{ id: number; state: State }, void, void> {
  if (!store.objects) {
    for (const id of tree.listIds()) yield { id, state: expander.getState(id) };
    return;
  }
  const hasChildren = new Uint8Array(store.queue.count);
  for (const id of tree.listIds()) hasChildren[tree.getParent(id)] = 1;
  const hasObject = new Uint8Array(store.queue.count);
  const objects = new StateObjectStore<State>();
  // The caller may use the table between two states, which would overwrite a shared batch.
  const replayer = expander.clone();
  const { batch } = replayer;
  let childIds: Int32Array = new Int32Array(16);
  for (const id of tree.listIds()) {
    const parent = tree.getParent(id);
    if (parent !== NONE && !hasObject[id])
      throw createIllegalMoveError(expander.decodeKey(parent), expander.decodeKey(id));
    const state = parent === NONE ? expander.getState(id) : objects.get(id);
    if (parent !== NONE) objects.delete(id);
    if (hasChildren[id]) {
      replayer.expandState(id, state, tree.isBackward);
      if (batch.count > childIds.length) childIds = growArray(childIds, 0, batch.count);
      store.markedMap.findAll(batch, childIds);
      for (let index = 0; index < batch.count; index++) {
        const child = childIds[index];
        if (child === NONE || hasObject[child] || tree.getParent(child) !== id) continue;
        hasObject[child] = 1;
        objects.add(child, replayer.getBatchState(index));
      }
    }
    yield { id, state };
  }
}
