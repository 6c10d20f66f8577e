import { upperBound } from "@breadthwise/core-search/internal";

/** The part of a trace that a timeline uses. Positions are event counts. */
export interface TimelineTrack {
  readonly length: number;
  /** The number of solution steps, which are played after the last event. */
  readonly moveCount: number;
  /** The positions after each `layer-complete` and each `meet` event, ascending. */
  readonly layerEndPositions: readonly number[];
  readonly meetingPositions: readonly number[];
}

/**
 * The shared time axis of the displayed traces: events, then solution moves. All traces show the
 * same event number, and solutions play after the last event of the longest trace.
 */
export class Timeline {
  readonly eventCount: number;
  readonly end: number;
  readonly #tracks: readonly TimelineTrack[];

  constructor(tracks: readonly TimelineTrack[]) {
    this.#tracks = tracks;
    this.eventCount = Math.max(...tracks.map(({ length }) => length));
    this.end = this.eventCount + Math.max(...tracks.map(({ moveCount }) => moveCount));
  }

  clamp(time: number): number {
    return Math.max(0, Math.min(time, this.end));
  }

  getNextLayerTime(time: number): number {
    if (time >= this.eventCount) return this.end;
    const nextPositions = this.#tracks.map(
      ({ layerEndPositions }) => layerEndPositions[upperBound(layerEndPositions, time)],
    );
    return Math.min(...nextPositions.map((position) => position ?? this.eventCount));
  }

  getPreviousLayerTime(time: number): number {
    if (time > this.eventCount) return this.eventCount;
    return Math.max(
      ...this.#tracks.map(
        ({ layerEndPositions }) =>
          layerEndPositions[upperBound(layerEndPositions, time - 1) - 1] ?? 0,
      ),
    );
  }

  /** Returns the first meeting after `time`, wrapping around; undefined if there is none. */
  getNextMeetingTime(time: number): number | undefined {
    const meetingPositions = this.#tracks
      .flatMap((track) => track.meetingPositions)
      .sort((a, b) => a - b);
    return meetingPositions.find((meeting) => meeting > time) ?? meetingPositions.at(0);
  }
}
