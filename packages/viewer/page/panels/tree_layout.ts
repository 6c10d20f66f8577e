import type { SideName } from "@breadthwise/core-search";
import { upperBound } from "@breadthwise/core-search/internal";
import type { SideView } from "../model/side_view.ts";
import type { SnapshotView } from "../model/snapshot_view.ts";
import type { StateRef } from "../model/state_ref.ts";

const [SIDE_MARGIN, TOP_MARGIN, BOTTOM_MARGIN] = [18, 22, 24];
const MAX_PITCH = 34;
/** Below these sizes in pixels, states are indistinguishable and a layer is drawn as one bar. */
const MIN_PITCH = 2.5;
export const MIN_COLUMN_WIDTH = 9;

/**
 * The coordinates of each state of a pass: forward layers from the left, backward layers from the
 * right, and each layer in queue order, so that no edges cross. It is computed from the pass's
 * final snapshot, so that coordinates are constant during playback.
 */
export class TreeLayout {
  /** The distance between two layers. */
  readonly columnWidth: number;
  readonly #finalSnapshot: SnapshotView;
  readonly #hasStates: boolean;
  readonly #width: number;
  readonly #height: number;
  readonly #maxLayerSize: number;

  constructor(
    finalSnapshot: SnapshotView,
    size: { width: number; height: number },
    hasStates: boolean,
  ) {
    this.#finalSnapshot = finalSnapshot;
    this.#hasStates = hasStates;
    this.#width = size.width - 2 * SIDE_MARGIN;
    this.#height = size.height - TOP_MARGIN - BOTTOM_MARGIN;
    const allLayerSizes = finalSnapshot.sides.flatMap(({ layerSizes }) => layerSizes);
    this.#maxLayerSize = allLayerSizes.reduce(
      (maxSize, layerSize) => Math.max(maxSize, layerSize),
      1,
    );
    this.columnWidth = this.#width / Math.max(1, allLayerSizes.length - 0.5);
  }

  getX(side: SideName, depth: number): number {
    const offset = (depth + 0.25) * this.columnWidth;
    return SIDE_MARGIN + (side === "forward" ? offset : this.#width - offset);
  }

  /** Returns a layer's top, its height per state, and whether states are drawn individually. */
  getLayerBounds(
    side: SideName,
    depth: number,
  ): { top: number; pitch: number; isDetailed: boolean } {
    const size = Math.max(1, this.#finalSnapshot[side].layerSizes[depth] ?? 1);
    const scaledHeight = Math.max(
      3,
      Math.min(size * MAX_PITCH, this.#height * Math.sqrt(size / this.#maxLayerSize)),
    );
    const paddedHeight = Math.max(scaledHeight, Math.min(size * 7, this.#height));
    const isDetailed =
      this.#hasStates && this.columnWidth >= MIN_COLUMN_WIDTH && scaledHeight / size >= MIN_PITCH;
    const fitsAll = this.#height / this.#maxLayerSize >= MIN_PITCH;
    const pitch = isDetailed
      ? Math.min(MAX_PITCH, (fitsAll ? paddedHeight : scaledHeight) / size)
      : scaledHeight / size;
    return { top: TOP_MARGIN + (this.#height - pitch * size) / 2, pitch, isDetailed };
  }

  getPoint(side: SideView, id: number): [x: number, y: number] {
    // Derives the depth from `id`, because an invalid trace may report an incorrect depth.
    const depth = upperBound(side.layerStarts, id) - 1;
    const { top, pitch } = this.getLayerBounds(side.name, depth);
    return [this.getX(side.name, depth), top + (id - side.layerStarts[depth] + 0.5) * pitch];
  }

  /** Returns the marked state nearest to a point, within the layer at its x coordinate. */
  findState(snapshotView: SnapshotView, [x, y]: readonly [number, number]): StateRef | undefined {
    for (const { name, layerSizes, layerStarts } of this.#hasStates ? snapshotView.sides : []) {
      const depth = Math.round(
        ((x - this.getX(name, 0)) / this.columnWidth) * (name === "forward" ? 1 : -1),
      );
      if (!(layerSizes[depth] > 0)) continue;
      const { top, pitch } = this.getLayerBounds(name, depth);
      const index = Math.max(0, Math.min(Math.floor((y - top) / pitch), layerSizes[depth] - 1));
      return { side: name, id: layerStarts[depth] + index };
    }
    return undefined;
  }
}
