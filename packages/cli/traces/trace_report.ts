import { formatValue, type SideName, type StopReason } from "@breadthwise/core-search";
import {
  formatCount,
  formatDistance,
  formatInteger,
  type Unit,
} from "@breadthwise/core-search/internal";
import type { Paragraph, Picture } from "@breadthwise/puzzle-kit";
import {
  type EnqueueEvent,
  formatEvent,
  type Player,
  replayResult,
  type Snapshot,
} from "@breadthwise/trace";
import { formatParagraphs } from "../output/layout.ts";
import type { TracePuzzle } from "./trace_puzzle.ts";
import { formatLayerHistogram, STOP_MESSAGES } from "../output/format.ts";

const SIDES = ["forward", "backward"] as const;
/** The maximum number of states shown from a queue, and from each end of a path. */
const MAX_SHOWN_STATES = 5;
const MAX_LINE_LENGTH = 200;

export function truncateLine(line: string): string {
  return line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;
}

/** Paints `state` with its puzzle. Falls back to text if the puzzle is unknown or painting throws. */
function paintState(state: unknown, tracePuzzle: TracePuzzle | undefined): Picture {
  const text = formatValue(state);
  if (!tracePuzzle) return { kind: "text", text };
  try {
    const picture = tracePuzzle.puzzle.painter(tracePuzzle.input)(state);
    formatParagraphs([[{ caption: "", picture }]]);
    return picture;
  } catch {
    return { kind: "text", text };
  }
}

/** Returns the recorded `text` of a state as a picture, if it has one. */
function getTextPicture(player: Player, side: SideName, id: number): Picture | undefined {
  const { text } = player.eventAt(player.positionOf(side, id)) as EnqueueEvent;
  return text === undefined ? undefined : { kind: "text", text };
}

function getSides({ strategy }: Snapshot): readonly SideName[] {
  return strategy === "bidirectional" ? SIDES : ["forward"];
}

function formatPassName({ pass, strategy, limit }: Snapshot, passCount: number): string {
  const passText = passCount > 1 ? `, pass ${pass + 1} of ${passCount}` : "";
  return `${strategy}${limit === undefined ? "" : ` to ${limit}`}${passText}`;
}

function formatEndStatus(player: Player, unit: string | Unit, isExternal: boolean): string {
  const advice = isExternal
    ? "the same command with --work-dir continues it"
    : "breadthwise resume finishes it";
  const { status, distance, reason, stats } = replayResult(player);
  const statsText = `(${formatCount(stats.marked, "state")} marked)`;
  if (!player.end) return `The trace is cut off ${statsText}; ${advice}.`;
  if (status === "solved" && typeof distance === "number" && player.start!.format === 2)
    return `Solved at a cost of ${formatDistance(distance)} ${statsText}.`;
  if (status === "solved")
    return typeof distance === "number"
      ? `Solved in ${formatCount(distance, unit)} ${statsText}.`
      : `Solved ${statsText}.`;
  if (status === "complete") return `Explored to the end ${statsText}.`;
  if (status === "unreachable")
    return typeof reason === "string" ? `No solution: ${reason}.` : `No solution ${statsText}.`;
  const isKnownReason = typeof reason === "string" && Object.hasOwn(STOP_MESSAGES, reason);
  return `${isKnownReason ? STOP_MESSAGES[reason as StopReason] : "Stopped"} ${statsText}; ${advice}.`;
}

/** Formats the counts of one side of a format-2 trace, after `position` events. */
function formatWeightedCounts(player: Player, side: SideName, position: number): string {
  const { head, tail, replaced = 0 } = player.snapshotAt(position)[side];
  const counts = Object.entries({
    marked: tail - replaced,
    expanded: head,
    replaced,
    queued: player.listQueuedIds(side, position).length,
  });
  return `${side}: ${counts.map(([name, count]) => `${formatInteger(count)} ${name}`).join(", ")}`;
}

/** Formats a trace summary: a header, the layer histogram of the last pass, and the end status. */
export function formatTraceSummary(
  player: Player,
  tracePuzzle: TracePuzzle | undefined,
  isExternal: boolean,
): string {
  const lastSnapshot = player.snapshotAt(player.length);
  const name = tracePuzzle?.puzzle.title ?? lastSnapshot.start!.puzzle ?? "Search";
  const lines = [
    `${name}: ${formatPassName(lastSnapshot, player.passes)}, ${formatCount(player.length, "event")}`,
  ];
  for (const side of getSides(lastSnapshot)) {
    const { layers, layerDistances, tail } = lastSnapshot[side];
    if (layerDistances) {
      if (layers.length > 0)
        lines.push(
          "",
          `${side} layers, by distance`,
          ...formatLayerHistogram(layers, layerDistances),
        );
      if (lastSnapshot.start!.level !== "layers")
        lines.push("", formatWeightedCounts(player, side, player.length));
      continue;
    }
    const partialLayerSize = tail - layers.reduce((sum, size) => sum + size, 0);
    if (tail > 0) lines.push("", `${side} layers`, ...formatLayerHistogram(layers));
    if (partialLayerSize > 0)
      lines.push(`and ${formatCount(partialLayerSize, "state")} of an unfinished layer`);
  }
  return [
    ...lines,
    "",
    formatEndStatus(player, tracePuzzle?.puzzle.unit ?? "move", isExternal),
  ].join("\n");
}

/** Returns the states to draw for the current snapshot: the meeting state, or the expanding and enqueued ones. */
function getFocusedStates(player: Player): { side: SideName; id: number; role: string }[] {
  const { expanding, meeting, start } = player.snapshot;
  if (!start || start.level === "layers") return [];
  if (meeting) return [{ side: "forward", id: meeting.forward, role: "meeting" }];
  const event = player.eventAt(player.position);
  const focusedStates = expanding ? [{ ...expanding, role: "expanding" }] : [];
  if (event.type === "enqueue")
    focusedStates.push({ side: event.side, id: event.id, role: "enqueued" });
  return focusedStates;
}

function formatWeightedQueue(player: Player, side: SideName): string {
  const counts = formatWeightedCounts(player, side, player.position);
  const ids = player.listQueuedIds(side);
  if (ids.length === 0) return counts;
  const formatEntry = (id: number) =>
    `${formatValue(player.stateOf(side, id))} at ${formatDistance(player.depthOf(side, id))}`;
  const entries = ids.slice(0, MAX_SHOWN_STATES).map(formatEntry);
  return `${counts}: ${entries.join(", ")}${ids.length > MAX_SHOWN_STATES ? " …" : ""}`;
}

function formatQueue(player: Player, side: SideName): string {
  if (player.start!.format === 2 && player.start!.level !== "layers")
    return formatWeightedQueue(player, side);
  const { head, tail, layers } = player.snapshot[side];
  const counts = `${side}: ${formatInteger(tail)} marked, ${formatCount(layers.length, "complete layer")}, ${formatInteger(Math.max(0, tail - head))} queued`;
  if (head >= tail || player.start!.level === "layers") return counts;
  const length = Math.min(MAX_SHOWN_STATES, tail - head);
  const headStates = Array.from({ length }, (_, index) =>
    formatValue(player.stateOf(side, head + index)),
  );
  return `${counts}: ${headStates.join(" ")}${tail - head > MAX_SHOWN_STATES ? " …" : ""}`;
}

/** Formats the current snapshot of `player`. */
export function formatSnapshot(
  player: Player,
  tracePuzzle: TracePuzzle | undefined,
  isExternal: boolean,
): string {
  const { snapshot, position } = player;
  if (position === 0) return `Before the first of ${formatCount(player.length, "event")}.`;
  const paragraphs: Paragraph[] = [
    `After event ${formatInteger(position)} of ${formatInteger(player.length)} (${formatPassName(snapshot, player.passes)}):`,
    truncateLine(formatEvent(player.eventAt(position))),
    "",
    ...getSides(snapshot).map((side) => formatQueue(player, side)),
  ];
  const focusedStates = getFocusedStates(player);
  const formatDepth = (depth: number) =>
    player.start!.format === 2 ? `distance ${formatDistance(depth)}` : `depth ${depth}`;
  if (focusedStates.length > 0) {
    paragraphs.push(
      focusedStates.map(({ side, id, role }) => ({
        caption: `${role}: ${side} ${id}, ${formatDepth(player.depthOf(side, id))}`,
        picture:
          getTextPicture(player, side, id) ?? paintState(player.stateOf(side, id), tracePuzzle),
      })),
    );
    const { side, id } = focusedStates.at(-1)!;
    const path = player.pathTo(side, id);
    const formatStates = (states: unknown[]) => states.map((state) => formatValue(state));
    const steps =
      path.length > 2 * MAX_SHOWN_STATES + 1
        ? [
            ...formatStates(path.slice(0, MAX_SHOWN_STATES)),
            "…",
            ...formatStates(path.slice(-MAX_SHOWN_STATES)),
          ]
        : formatStates(path);
    paragraphs.push(`path: ${steps.join(" → ")}`);
  }
  if (position === player.length)
    paragraphs.push(formatEndStatus(player, tracePuzzle?.puzzle.unit ?? "move", isExternal));
  return formatParagraphs(paragraphs);
}

/** Returns the current snapshot of `player` for `--json`, with the state being expanded and its path. */
export function serializeSnapshot(player: Player): object {
  const { start, expanding, ...snapshot } = player.snapshot;
  const path = expanding && player.pathTo(expanding.side, expanding.id);
  const addQueueLength = (side: SideName) =>
    start?.format === 2 && start.level !== "layers"
      ? { ...snapshot[side], queued: player.listQueuedIds(side).length }
      : snapshot[side];
  return {
    ...snapshot,
    forward: addQueueLength("forward"),
    backward: addQueueLength("backward"),
    event: player.position > 0 ? player.eventAt(player.position) : undefined,
    expanding: expanding && { ...expanding, state: path!.at(-1), path },
  };
}
