import { formatInteger } from "@breadthwise/core-search/internal";
import type { JSX } from "preact";
import type { SideView } from "../model/side_view.ts";
import { isSameState } from "../model/state_ref.ts";
import type { TraceView } from "../model/trace_view.ts";
import { SideLabel } from "./side_label.tsx";
import { Thumbnail } from "./thumbnail.tsx";
import { ThumbnailList } from "./thumbnail_list.tsx";

function Queue({ view, side }: { view: TraceView; side: SideView }) {
  const { trace, snapshotView, selected, onSelect } = view;
  const { name, head, marked, queuedIds } = side;
  const queuedCount = queuedIds?.length ?? Math.max(0, side.storedCount - head);
  const title = name === "forward" ? "Forward queue" : "Backward queue";
  const firstChildId =
    snapshotView.current?.side === name ? snapshotView.childRange.firstId : Infinity;

  function renderItem(index: number) {
    const id = queuedIds?.[index] ?? head + index;
    const endLabel = [id === head && "head", id === marked - 1 && "tail"]
      .filter(Boolean)
      .join(", ");
    return (
      <Thumbnail
        key={index}
        adapter={trace.adapter}
        state={side.getState(id)}
        caption={(!queuedIds && endLabel) || side.formatDepth(id)}
        variant={id >= firstChildId ? `${name} fresh` : name}
        isCurrent={isSameState(selected, { side: name, id })}
        onSelect={() => onSelect({ side: name, id })}
      />
    );
  }

  return (
    <div class="queue" data-side={name}>
      <h2>
        <SideLabel side={name}>{title}</SideLabel>
        <small>
          {trace.hasStates &&
            `${formatInteger(queuedCount)} queued, ${formatInteger(head)} expanded`}
        </small>
        <small>{formatInteger(marked)} marked</small>
      </h2>
      <ThumbnailList
        label={title}
        count={queuedCount}
        emptyText={trace.hasStates ? "Empty" : "This trace lists no states"}
        renderItem={renderItem}
      />
    </div>
  );
}

/** Each side's queue, from its head to its tail or, with costs, by distance. */
export function Queues({ view }: { view: TraceView }): JSX.Element {
  return (
    <div class="panel queues">
      {view.snapshotView.sides.map((side) => (
        <Queue key={side.name} view={view} side={side} />
      ))}
    </div>
  );
}
