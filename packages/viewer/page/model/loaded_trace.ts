import type { Paragraph } from "@breadthwise/puzzle-kit";
import { Player, type Snapshot } from "@breadthwise/trace";
import { BoardCellCache } from "./board_cell_cache.ts";
import type { PuzzleAdapter } from "./puzzle_adapter.ts";
import { SnapshotView } from "./snapshot_view.ts";
import { getSolutionPaths } from "./solution_paths.ts";
import type { StatePath } from "./state_path.ts";
import type { TimelineTrack } from "./timeline.ts";
import type { TraceIndex } from "./trace_index.ts";

const STRATEGY_NAMES = {
  "one-way": "One-way",
  bidirectional: "Bidirectional",
  bounded: "Bounded",
  "a-star": "A*",
};

/** The results of reading a trace file. */
export interface LoadedTraceOptions {
  readonly name: string;
  readonly file: Blob;
  readonly player: Player;
  readonly traceIndex: TraceIndex;
  readonly adapter: PuzzleAdapter;
  /** The message of the error that ended reading before the end of the file. */
  readonly readError?: string;
}

/** A trace in memory, with derived data that is computed once. */
export class LoadedTrace implements TimelineTrack {
  readonly name: string;
  readonly file: Blob;
  readonly player: Player;
  readonly traceIndex: TraceIndex;
  readonly adapter: PuzzleAdapter;
  readonly readError: string | undefined;
  readonly length: number;
  readonly layerEndPositions: readonly number[];
  readonly meetingPositions: readonly number[];
  readonly hasStates: boolean;
  /** True for format 2, whose distances are costs. */
  readonly isWeighted: boolean;
  readonly strategyName: string;
  readonly finalSnapshot: Snapshot;
  readonly cellCache: BoardCellCache;
  /** One path for most puzzles, and one for each piece where several searches are combined. */
  readonly solutions: readonly StatePath[];
  readonly moveCount: number;
  /** The distance in the puzzle's unit, which may differ from the `meet` event's. */
  readonly distance: number | undefined;
  /** The puzzle's explanation of a result whose distance differs from the `meet` event's. */
  readonly explanation: readonly Paragraph[] | undefined;

  constructor({ name, file, player, traceIndex, adapter, readError }: LoadedTraceOptions) {
    this.name = name;
    this.file = file;
    this.player = player;
    this.traceIndex = traceIndex;
    this.adapter = adapter;
    this.readError = readError;
    this.length = player.length;
    this.layerEndPositions = traceIndex.layerEndPositions;
    this.meetingPositions = traceIndex.meetingPositions;
    this.hasStates = player.start!.level !== "layers";
    this.isWeighted = player.start!.format === 2;
    this.strategyName = STRATEGY_NAMES[player.start!.strategy];
    this.cellCache = new BoardCellCache(adapter);
    this.solutions = getSolutionPaths(player);
    this.moveCount = Math.max(0, this.solutions.reduce((sum, { length }) => sum + length, 0) - 1);
    this.finalSnapshot = player.snapshotAt(player.length);
    const { end, meeting } = this.finalSnapshot;
    const resultDistance = end?.result?.distance;
    this.distance =
      typeof resultDistance === "number" ? resultDistance : (end?.distance ?? meeting?.distance);
    const hasPuzzleDistance = end?.status === "solved" && this.distance !== meeting?.distance;
    this.explanation = hasPuzzleDistance ? adapter.explain(end.result) : undefined;
  }

  /** Returns the snapshot after `position` events, clamped to the trace's length. */
  getSnapshotView(position: number): SnapshotView {
    return new SnapshotView(this.player, Math.min(position, this.length));
  }
}
