import { formatInteger } from "@breadthwise/core-search/internal";
import type { JSX } from "preact";
import { useSize } from "../hooks/use_size.ts";
import { getCenteredRange } from "../model/centered_range.ts";

/** The width of a thumbnail plus its gap, as in panels.css. */
const ITEM_PITCH_REM = 4.6;

interface Props {
  label: string;
  count: number;
  /** The item to keep visible. By default both ends are visible and the middle is omitted. */
  focusIndex?: number;
  /** The text to display when `count` is 0. */
  emptyText?: string;
  renderItem: (index: number) => JSX.Element;
}

function getHeadAndTailIndexes(count: number, capacity: number): number[] {
  if (count <= capacity) return getCenteredRange(0, count, capacity);
  const tailCount = Math.max(1, Math.floor((capacity - 1) / 2));
  return [
    ...getCenteredRange(0, count, capacity - 1 - tailCount),
    ...getCenteredRange(count, count, tailCount),
  ];
}

/** Renders as many thumbnails as fit, with the number of omitted items in each gap. */
export function ThumbnailList({
  label,
  count,
  focusIndex,
  emptyText,
  renderItem,
}: Props): JSX.Element {
  const [containerRef, { width, rem }] = useSize<HTMLDivElement>();
  const capacity = Math.max(3, Math.floor((width / rem + 0.3) / ITEM_PITCH_REM));
  const visibleIndexes =
    focusIndex === undefined || count <= capacity
      ? getHeadAndTailIndexes(count, capacity)
      : getCenteredRange(focusIndex, count, capacity - 1);
  const renderGap = (size: number) => size > 0 && <small key="gap">+{formatInteger(size)}</small>;
  return (
    <div ref={containerRef} class="strip" role="group" aria-label={label}>
      {visibleIndexes.flatMap((index, slot) => [
        renderGap(index - (visibleIndexes[slot - 1] ?? -1) - 1),
        renderItem(index),
      ])}
      {renderGap(count - 1 - (visibleIndexes.at(-1) ?? -1))}
      {count === 0 && <small>{emptyText}</small>}
    </div>
  );
}
