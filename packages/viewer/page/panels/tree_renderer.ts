import type { SideName } from "@breadthwise/core-search";
import type { SideView } from "../model/side_view.ts";
import type { SnapshotView } from "../model/snapshot_view.ts";
import type { StateRef } from "../model/state_ref.ts";
import { type Palette, toCssColor } from "../pictures/palette.ts";
import { formatCompact } from "../text/format_compact.ts";
import { MIN_COLUMN_WIDTH, type TreeLayout } from "./tree_layout.ts";

type Point = readonly [x: number, y: number];

const LABEL_WIDTH = 38;
const MAX_PATH_POINTS = 2000;

/** Draws one snapshot of a search tree on a canvas. */
export class TreeRenderer {
  readonly #context: CanvasRenderingContext2D;
  readonly #layout: TreeLayout;
  readonly #palette: Palette;
  /** The x coordinate of the deepest forward label, which backward labels must not overlap. */
  #lastForwardLabelX = -Infinity;

  constructor(context: CanvasRenderingContext2D, layout: TreeLayout, palette: Palette) {
    this.#context = context;
    this.#layout = layout;
    this.#palette = palette;
  }

  /** Highlights `focus` and its path and, after the meeting, the solution path. */
  render(snapshotView: SnapshotView, focus: StateRef | undefined, height: number): void {
    this.#context.lineCap = "round";
    const stride = Math.ceil(1 / this.#layout.columnWidth);
    for (const side of snapshotView.sides) {
      // Deepest first, so that states are drawn over their outgoing edges.
      const maxDepth = side.layerSizes.length - 1;
      const barDepths = [];
      for (let depth = maxDepth - (maxDepth % stride); depth >= 0; depth -= stride) {
        if (this.#layout.getLayerBounds(side.name, depth).isDetailed) this.#drawStates(side, depth);
        else barDepths.push(depth);
      }
      for (const depth of barDepths) this.#drawBar(side, depth);
      if (side.name === "backward") this.#drawStripes(barDepths, height);
      this.#drawLabels(side, height);
    }
    const getPathPoints = ({ side, id }: StateRef) => {
      const ids = snapshotView[side].getPathIds(id);
      const interval = Math.ceil(ids.length / MAX_PATH_POINTS);
      return ids
        .filter((_, index) => index % interval === 0 || index === ids.length - 1)
        .map((stepId) => ({ side, point: this.#layout.getPoint(snapshotView[side], stepId) }));
    };
    const [forwardPoints = [], backwardPoints = []] = snapshotView.meeting.map(getPathPoints);
    if (focus) this.#drawPath(getPathPoints(focus), toCssColor(this.#palette[focus.side]));
    if (backwardPoints.length > 0)
      this.#drawMeetingLink(forwardPoints.at(-1)!.point, backwardPoints.at(-1)!.point);
    for (const points of [forwardPoints, backwardPoints])
      this.#drawPath(points, toCssColor(this.#palette.path));
    if (focus) {
      this.#addMarkerPath(
        focus.side,
        this.#layout.getPoint(snapshotView[focus.side], focus.id),
        10,
      );
      this.#stroke(toCssColor(this.#palette.foreground), 2);
    }
  }

  #stroke(color: string, width: number): void {
    this.#context.strokeStyle = color;
    this.#context.lineWidth = width;
    this.#context.stroke();
  }

  #fill(color: string): void {
    this.#context.fillStyle = color;
    this.#context.fill();
  }

  #addMarkerPath(side: SideName, [x, y]: Point, radius: number): void {
    const context = this.#context;
    context.beginPath();
    if (side === "forward") return context.arc(x, y, radius, 0, 2 * Math.PI);
    const halfDiagonal = radius * 1.25;
    context.moveTo(x, y - halfDiagonal);
    context.lineTo(x + halfDiagonal, y);
    context.lineTo(x, y + halfDiagonal);
    context.lineTo(x - halfDiagonal, y);
    context.closePath();
  }

  #addCurve([x, y]: Point, [toX, toY]: Point): void {
    const middleX = (x + toX) / 2;
    this.#context.moveTo(x, y);
    this.#context.bezierCurveTo(middleX, y, middleX, toY, toX, toY);
  }

  #drawStates(side: SideView, depth: number): void {
    const color = this.#palette[side.name];
    const layout = this.#layout;
    const ids = Array.from(
      { length: side.layerSizes[depth] },
      (_, index) => side.layerStarts[depth] + index,
    );
    this.#context.beginPath();
    for (const id of ids) {
      const parent = side.getParentId(id);
      if (parent !== null) this.#addCurve(layout.getPoint(side, parent), layout.getPoint(side, id));
    }
    this.#stroke(toCssColor(color, 0.35), 1);
    const { pitch } = layout.getLayerBounds(side.name, depth);
    const radius = Math.max(1.2, Math.min(6, pitch * 0.33, layout.columnWidth * 0.25));
    for (const id of ids) {
      this.#addMarkerPath(side.name, layout.getPoint(side, id), radius);
      this.#fill(toCssColor(id < side.head ? this.#palette.background : color));
      this.#stroke(toCssColor(color), Math.min(1.5, radius / 2));
    }
  }

  #drawBar(side: SideView, depth: number): void {
    const { top, pitch } = this.#layout.getLayerBounds(side.name, depth);
    const width = this.#barWidth;
    const left = this.#layout.getX(side.name, depth) - width / 2;
    const size = side.layerSizes[depth];
    const expandedCount = Math.max(0, Math.min(size, side.head - side.layerStarts[depth]));
    const context = this.#context;
    context.fillStyle = toCssColor(this.#palette[side.name], 0.35);
    context.fillRect(left, top, width, expandedCount * pitch);
    context.fillStyle = toCssColor(this.#palette[side.name]);
    context.fillRect(left, top + expandedCount * pitch, width, (size - expandedCount) * pitch);
  }

  /** Clears stripes across the backward bars at `depths`, to distinguish them from forward bars. */
  #drawStripes(depths: readonly number[], height: number): void {
    const { columnWidth } = this.#layout;
    // Narrow layers are all bars, so they are striped as one span.
    const spans =
      columnWidth < MIN_COLUMN_WIDTH && depths.length > 0
        ? [[depths[0], 0]]
        : depths.map((depth) => [depth, depth]);
    for (const [maxDepth, minDepth] of spans) {
      const left = this.#layout.getX("backward", maxDepth) - this.#barWidth / 2;
      const width = (maxDepth - minDepth) * columnWidth + this.#barWidth;
      for (let y = 0; y < height; y += 7) this.#context.clearRect(left, y, width, 1.5);
    }
  }

  get #barWidth(): number {
    const { columnWidth } = this.#layout;
    return columnWidth < 6
      ? columnWidth * Math.ceil(1 / columnWidth)
      : Math.min(26, columnWidth * 0.6);
  }

  /** Draws each layer's size above it and its depth below, skipping labels that would overlap. */
  #drawLabels({ name, layerSizes }: SideView, height: number): void {
    const context = this.#context;
    const interval = Math.ceil(LABEL_WIDTH / this.#layout.columnWidth);
    for (let depth = 0; depth < layerSizes.length; depth += interval) {
      const x = this.#layout.getX(name, depth);
      if (name === "backward" && x - this.#lastForwardLabelX < LABEL_WIDTH - 1) break;
      if (name === "forward") this.#lastForwardLabelX = x;
      context.fillStyle = toCssColor(this.#palette.foreground, 0.7);
      context.fillText(
        formatCompact(layerSizes[depth]),
        x,
        this.#layout.getLayerBounds(name, depth).top - 6,
      );
      context.fillStyle = toCssColor(this.#palette[name]);
      context.fillText(depth < 1e4 ? String(depth) : formatCompact(depth), x, height - 4);
    }
  }

  /** Joins the meeting state's two nodes. The line is dotted because it is not a move. */
  #drawMeetingLink(forward: Point, backward: Point): void {
    this.#context.beginPath();
    this.#addCurve(forward, backward);
    this.#context.setLineDash([1, 6]);
    this.#stroke(toCssColor(this.#palette.path), 3);
    this.#context.setLineDash([]);
  }

  #drawPath(steps: readonly { side: SideName; point: Point }[], color: string): void {
    const hasMarkers = this.#layout.columnWidth >= 14;
    this.#context.beginPath();
    for (let index = 1; index < steps.length; index++)
      this.#addCurve(steps[index - 1].point, steps[index].point);
    this.#stroke(color, hasMarkers ? 3 : 1.5);
    for (const { side, point } of hasMarkers ? steps : []) {
      this.#addMarkerPath(side, point, 5.5);
      this.#fill(color);
    }
  }
}
