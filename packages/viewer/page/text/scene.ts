import { formatInteger } from "@breadthwise/core-search/internal";
import { createMarkedPath, type StatePath } from "../model/state_path.ts";
import type { StateRef } from "../model/state_ref.ts";
import type { TraceView } from "../model/trace_view.ts";
import { formatPathLength } from "./format_path_length.ts";

/** What the state panel shows: the state at `index` on `path`. */
export interface Scene {
  readonly kind: "selected" | "solution" | "meeting" | "expanding" | "marked";
  readonly title: string;
  readonly subtitle: string;
  readonly path: StatePath;
  readonly index: number;
}

/** Returns the current solution step, if the search has ended with a solution. */
export function getSolutionScene({ trace, snapshotView, moveIndex }: TraceView): Scene | undefined {
  if (!snapshotView.snapshot.end) return undefined;
  const { solutions, distance = 0 } = trace;
  let index = Math.min(moveIndex, trace.moveCount);
  for (const [pathIndex, path] of solutions.entries()) {
    if (index < path.length) {
      const pathLabel =
        solutions.length > 1 ? `path ${pathIndex + 1} of ${solutions.length}, ` : "";
      const subtitle = `${pathLabel}step ${formatInteger(index)} of ${formatInteger(path.length - 1)}`;
      const title = `Solved ${trace.isWeighted ? "at" : "in"} ${formatPathLength(trace, distance)}`;
      return { kind: "solution", title, subtitle, path, index };
    }
    index -= path.length;
  }
  return undefined;
}

/**
 * Returns the first that exists of: the selected state, the solution, the meeting, the current
 * state.
 */
export function getScene(view: TraceView): Scene | undefined {
  const { snapshotView, selected } = view;
  function createScene(
    kind: Scene["kind"],
    title: string,
    [state, oppositeState]: readonly StateRef[],
  ): Scene {
    const depth = snapshotView[state.side].formatDepth(state.id);
    const subtitle = `${state.side} state ${formatInteger(state.id)}, ${depth}`;
    const path = createMarkedPath(snapshotView, state, oppositeState);
    const suffixLength = oppositeState
      ? snapshotView[oppositeState.side].getPathIds(oppositeState.id).length
      : 1;
    return { kind, title, subtitle, path, index: path.length - suffixLength };
  }

  if (selected) return createScene("selected", "Picked state", [selected]);
  const solution = getSolutionScene(view);
  if (solution) return solution;
  const { meeting, current, snapshot, event } = snapshotView;
  if (meeting.length > 0) {
    return createScene(
      "meeting",
      meeting.length > 1 ? "The sides meet" : "A goal is reached",
      meeting,
    );
  }
  if (current) {
    return createScene("expanding", snapshot.expanding ? "Expanding" : "Last expanded", [current]);
  }
  const isGoal = event?.type === "enqueue" && event.side === "backward";
  const { name, storedCount } = isGoal ? snapshotView.backward : snapshotView.forward;
  if (storedCount === 0) return undefined;
  return createScene("marked", isGoal ? "Goal" : "Start", [{ side: name, id: storedCount - 1 }]);
}
