import type { SideName } from "@breadthwise/core-search";
import { upperBound } from "@breadthwise/core-search/internal";
import type { TraceEvent } from "@breadthwise/trace";

/** The frontier sizes after a `layer-complete` event, and the side that was expanded next. */
export interface LayerBoundary {
  readonly position: number;
  /** The depth of the layer that has just been completed. */
  readonly depth: number;
  readonly forward: number;
  readonly backward: number | undefined;
  expandedSide?: SideName;
}

/** The event positions of a trace's passes, layers and meetings, built while it is read. */
export class TraceIndex {
  readonly layerEndPositions: number[] = [];
  readonly meetingPositions: number[] = [];
  readonly #passStarts: number[] = [];
  /** Parallel to `layerEndPositions`; undefined where a side has no complete layer yet. */
  readonly #boundaries: (LayerBoundary | undefined)[] = [];
  #frontierSizes: Partial<Record<SideName, number>> = {};
  #isBidirectional = false;
  #pendingBoundary: LayerBoundary | undefined;
  #length = 0;

  append(event: TraceEvent): void {
    const position = ++this.#length;
    if (this.#pendingBoundary && "side" in event) this.#pendingBoundary.expandedSide = event.side;
    this.#pendingBoundary = undefined;
    if (event.type === "meet") this.meetingPositions.push(position);
    else if (event.type === "start" || event.type === "restart") {
      this.#passStarts.push(position);
      this.#frontierSizes = {};
      if (event.strategy) this.#isBidirectional = event.strategy === "bidirectional";
    } else if (event.type === "layer-complete") {
      this.#frontierSizes[event.side] = event.size;
      const { forward, backward } = this.#frontierSizes;
      if (forward !== undefined && (backward !== undefined || !this.#isBidirectional)) {
        this.#pendingBoundary = { position, depth: event.depth, forward, backward };
      }
      this.layerEndPositions.push(position);
      this.#boundaries.push(this.#pendingBoundary);
    }
  }

  /** Returns the last position of the pass that contains `position`. */
  getPassEnd(position: number): number {
    const nextPassStart = this.#passStarts[upperBound(this.#passStarts, Math.max(position, 1))];
    return nextPassStart === undefined ? this.#length : nextPassStart - 1;
  }

  /** Returns the current pass's last `count` layer boundaries at or before `position`. */
  getRecentBoundaries(position: number, count: number): LayerBoundary[] {
    const passStart = this.#passStarts[upperBound(this.#passStarts, position) - 1] ?? 0;
    const end = upperBound(this.layerEndPositions, position);
    const start = Math.max(upperBound(this.layerEndPositions, passStart), end - count);
    return this.#boundaries.slice(start, end).filter((boundary) => boundary !== undefined);
  }
}
