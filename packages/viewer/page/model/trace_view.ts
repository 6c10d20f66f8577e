import type { LoadedTrace } from "./loaded_trace.ts";
import type { SnapshotView } from "./snapshot_view.ts";
import type { StateRef } from "./state_ref.ts";

/** The data that a panel renders, and its selection callbacks. */
export interface TraceView {
  readonly trace: LoadedTrace;
  readonly snapshotView: SnapshotView;
  /** The number of solution steps played. */
  readonly moveIndex: number;
  readonly selected: StateRef | undefined;
  readonly onSelect: (state: StateRef | undefined) => void;
  readonly onMove: (moveIndex: number) => void;
}
