import { formatInteger } from "@breadthwise/core-search/internal";
import type { JSX } from "preact";
import { useSize } from "../hooks/use_size.ts";
import type { LayerBoundary } from "../model/trace_index.ts";
import type { TraceView } from "../model/trace_view.ts";
import { formatCompact } from "../text/format_compact.ts";
import { SideLabel } from "./side_label.tsx";

const REM_PER_BAR = 2.2;

function describeSideChoice({ forward, backward, expandedSide }: LayerBoundary): string {
  if (backward === undefined) return "One side, so one layer after another";
  const sizesText = `${formatInteger(Math.min(forward, backward))} against ${formatInteger(Math.max(forward, backward))}`;
  if (expandedSide === undefined) return `The frontiers hold ${sizesText}`;
  if (forward === backward) return "A tie goes to the side with fewer layers, then to forward";
  const isSmaller = forward < backward === (expandedSide === "forward");
  return `The ${expandedSide} frontier is ${isSmaller ? "smaller" : "larger"}, ${sizesText}, and grows`;
}

/** A bar chart of the frontier sizes at recent layer boundaries. The expanded side is filled. */
export function LayerChart({ view: { trace, snapshotView } }: { view: TraceView }): JSX.Element {
  const [listRef, { width, rem }] = useSize<HTMLOListElement>();
  const sides = snapshotView.sides.map(({ name }) => name);
  const capacity = Math.max(1, Math.floor(width / rem / (sides.length * REM_PER_BAR + 0.8)));
  const boundaries = trace.traceIndex.getRecentBoundaries(snapshotView.position, capacity);
  const maxSize = Math.max(
    1,
    ...boundaries.flatMap((boundary) => sides.map((side) => boundary[side] ?? 0)),
  );
  const lastBoundary = boundaries.at(-1);
  return (
    <div class="panel layers">
      <div class="heading">
        <h2>{sides.length > 1 ? "Layer sizes, turn by turn" : "Layer sizes"}</h2>
        <small>{lastBoundary && describeSideChoice(lastBoundary)}</small>
      </div>
      <ol ref={listRef} class="turns" style={{ "--sides": sides.length }}>
        {boundaries.map((boundary) => (
          <li key={boundary.position} aria-current={boundary === lastBoundary}>
            {sides.map((side) => (
              <div
                key={side}
                class={`bar ${side} ${boundary.expandedSide === side || sides.length === 1 ? "grown" : ""}`}
                style={{ height: `${(100 * (boundary[side] ?? 0)) / maxSize}%` }}
                title={`${side}: ${formatInteger(boundary[side] ?? 0)}`}
              >
                <span>{formatCompact(boundary[side] ?? 0)}</span>
              </div>
            ))}
            <span class="chosen">
              {sides.length === 1 ? (
                boundary.depth
              ) : boundary.expandedSide ? (
                <SideLabel side={boundary.expandedSide}>{boundary.expandedSide}</SideLabel>
              ) : (
                "end"
              )}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
