import type { SideName } from "@breadthwise/core-search";
import { formatCount, formatDistance, formatInteger } from "@breadthwise/core-search/internal";
import type { EndEvent, LayerCompleteEvent } from "@breadthwise/trace";
import type { TraceView } from "../model/trace_view.ts";
import { formatPathLength } from "./format_path_length.ts";
import { getSolutionScene } from "./scene.ts";
import { truncate } from "./truncate.ts";

const MAX_NAME_LENGTH = 32;
const STOP_REASON_TEXTS = new Map<unknown, string>([
  ["maxStates", "at its limit on states"],
  ["maxDepth", "at its limit on depth"],
  ["maxDistance", "at its limit on distance"],
  ["maxBytes", "at its limit on memory"],
  ["maxDiskBytes", "at its limit on disk space"],
  ["diskFull", "because the disk was full"],
  ["timeout", "at its limit on time"],
  ["aborted", "because it was interrupted"],
]);

function describePass({ snapshotView: { snapshot } }: TraceView): string {
  if (snapshot.strategy === "bidirectional") return "from both ends";
  if (snapshot.strategy === "one-way") return "from the start";
  if (snapshot.strategy === "a-star") return "from the start, by distance plus lower bound";
  return `from the start, skipping states that cannot reach a goal within ${formatCount(snapshot.limit ?? 0, "move")}`;
}

function describeLayerComplete(
  { trace, snapshotView }: TraceView,
  { side, depth, size }: LayerCompleteEvent,
): string {
  const layerName = snapshotView.sides.length > 1 ? `The ${side} layer` : "The layer";
  if (trace.isWeighted)
    return `${layerName} at distance ${formatDistance(depth)} is expanded, with ${formatCount(size, "state")}.`;
  const prefix = `${layerName} at depth ${formatInteger(depth)} is complete, with ${formatCount(size, "state")}`;
  const [boundary] = trace.traceIndex.getRecentBoundaries(snapshotView.position, 1);
  if (boundary?.backward === undefined || !boundary.expandedSide) return `${prefix}.`;
  const { forward, backward, expandedSide } = boundary;
  if (forward === backward)
    return `${prefix}; the frontiers tie, and the ${expandedSide} side grows next.`;
  const [expandedSize, otherSize] =
    expandedSide === "forward" ? [forward, backward] : [backward, forward];
  return `${prefix}; the ${expandedSide} side grows next, with a frontier of ${formatInteger(expandedSize)} against ${formatInteger(otherSize)}.`;
}

function describeEnd(
  { trace, snapshotView }: TraceView,
  { status, result = {} }: EndEvent,
): string {
  const marked = formatCount(snapshotView.snapshot.marked, "state");
  const { reason, atLeast } = result;
  switch (status) {
    case "solved":
      return `The search is over: the answer is ${formatPathLength(trace, trace.distance ?? 0)}, found by marking ${marked}.`;
    case "complete":
      return `The whole space has been explored, and it holds ${marked}.`;
    case "unreachable":
      return typeof reason === "string"
        ? `There is no solution: ${truncate(reason, 200).replace(/\.$/, "")}.`
        : `There is no solution: nothing is left to expand, after marking ${marked}.`;
    case "stopped": {
      const boundText =
        typeof atLeast === "number"
          ? `; a solution needs at least ${formatPathLength(trace, atLeast)}`
          : "";
      return `The search stopped ${STOP_REASON_TEXTS.get(reason) ?? "early"}, after marking ${marked}${boundText}.`;
    }
  }
}

/** Describes the current event, or the current solution step, in one sentence. */
export function describeEvent(view: TraceView): string {
  const { trace, snapshotView, moveIndex } = view;
  const { event } = snapshotView;
  const quoteState = (state: unknown, fallback: string) => {
    const name = trace.adapter.getStateName(state);
    const { kind } = trace.adapter.paint(state);
    return kind === "cars" || (kind === "tiles" && name.length > MAX_NAME_LENGTH)
      ? fallback
      : `“${truncate(name, MAX_NAME_LENGTH)}”`;
  };
  const quoteStateById = (side: SideName, id: number) =>
    quoteState(snapshotView[side].getState(id), `State ${formatInteger(id)}`);

  const solution = moveIndex > 0 && trace.moveCount > 0 && getSolutionScene(view);
  if (solution) {
    const { path, index } = solution;
    const state = quoteState(path.getState(index), "this position");
    if (index === 0) return `The next path starts from ${state}.`;
    const label = trace.adapter.getMoveLabel(path.getState(index - 1), path.getState(index));
    const step = `Step ${formatInteger(index)} of ${formatInteger(path.length - 1)}`;
    return `${step}${label ? `, ${truncate(label, MAX_NAME_LENGTH)},` : ""} leads to ${state}.`;
  }
  if (!event) return "Nothing has happened yet.";
  switch (event.type) {
    case "start":
      return `The search begins, ${describePass(view)}.`;
    case "restart":
      return `The queues are emptied and pass ${formatInteger(snapshotView.snapshot.pass + 1)} begins, ${describePass(view)}.`;
    case "enqueue": {
      const { side, id, parent, depth } = event;
      const root = side === "forward" ? "a start" : "a goal";
      if (trace.isWeighted) {
        const cause = event.replaces === undefined ? "new" : "reached at a lower cost";
        return `${quoteStateById(side, id)} is ${parent === null ? root : cause}, so it joins the ${side} queue at distance ${formatDistance(depth)}.`;
      }
      return `${quoteStateById(side, id)} is ${parent === null ? root : "new"}, so it is marked at depth ${formatInteger(depth)} and joins the tail of the ${side} queue.`;
    }
    case "dequeue":
      return `${quoteStateById(event.side, event.id)} leaves ${trace.isWeighted ? "" : "the head of "}the ${event.side} queue, and its ${event.side === "forward" ? "children" : "parents"} are looked at.`;
    case "layer-complete":
      return describeLayerComplete(view, event);
    case "meet": {
      const state = trace.hasStates ? quoteStateById("forward", event.forward) : "A state";
      const unit = trace.distance === event.distance ? trace.adapter.unit : "step";
      const predicate = event.backward === null ? "is a goal" : "is marked on both sides";
      return `${state} ${predicate}, which gives a path of ${formatPathLength(trace, event.distance, unit)}.`;
    }
    case "end":
      return describeEnd(view, event);
  }
}
