import type { SearchSpace } from "../expansion/search_space.ts";
import { createIllegalMoveError } from "../model/model_errors.ts";

/**
 * Replays `children` from `first` along `ids`, and returns the states that it gives. So each move is
 * legal, and each state of a plain problem is the user's own object. `onMove` receives the index of
 * each move in the expander's batch, which is the cheapest to its state.
 */
export function followPath<State>(
  { store, expander }: SearchSpace<State>,
  ids: ArrayLike<number>,
  first: State,
  onMove?: (index: number) => void,
): State[] {
  const { queue } = store;
  const path = [first];
  for (let step = 1; step < ids.length; step++) {
    const state = path[step - 1];
    expander.expandState(ids[step - 1], state, false);
    const index = expander.batch.findKey(queue.keys, queue.getOffset(ids[step]));
    if (index < 0) {
      expander.assertUnchanged?.(state, queue.keys, queue.getOffset(ids[step - 1]));
      throw createIllegalMoveError(state, expander.decodeKey(ids[step]));
    }
    path.push(expander.getBatchState(index));
    onMove?.(index);
  }
  for (let step = 0; expander.assertUnchanged && step < ids.length; step++) {
    expander.assertUnchanged(path[step], queue.keys, queue.getOffset(ids[step]));
  }
  return path;
}
