import type { SnapshotView } from "./snapshot_view.ts";
import type { StateRef } from "./state_ref.ts";

/** A sequence of states, each one move from the previous, that are read lazily. */
export interface StatePath {
  readonly length: number;
  getState(index: number): unknown;
  getRef(index: number): StateRef | undefined;
}

/**
 * Returns the path from a root to `state` and, given `oppositeState`, on to the other side's root.
 */
export function createMarkedPath(
  snapshotView: SnapshotView,
  state: StateRef,
  oppositeState?: StateRef,
): StatePath {
  const prefixIds = snapshotView[state.side].getPathIds(state.id);
  const suffixIds = oppositeState
    ? snapshotView[oppositeState.side].getPathIds(oppositeState.id).slice(0, -1)
    : [];
  const length = prefixIds.length + suffixIds.length;
  const getRef = (index: number): StateRef =>
    index < prefixIds.length
      ? { side: state.side, id: prefixIds[index] }
      : { side: oppositeState!.side, id: suffixIds[length - 1 - index] };
  return {
    length,
    getRef,
    getState(index) {
      const { side, id } = getRef(index);
      return snapshotView[side].getState(id);
    },
  };
}

/** Wraps `states` as a path. `markedPath`, if given, supplies their sides and ids. */
export function createPathFromStates(
  states: readonly unknown[],
  markedPath?: StatePath,
): StatePath {
  return {
    length: states.length,
    getState: (index) => states[index],
    getRef: (index) => markedPath?.getRef(index),
  };
}
