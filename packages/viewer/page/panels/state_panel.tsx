import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { getCenteredRange } from "../model/centered_range.ts";
import type { TraceView } from "../model/trace_view.ts";
import { Frame } from "../pictures/frame.tsx";
import type { Scene } from "../text/scene.ts";
import { truncate } from "../text/truncate.ts";
import { SideLabel } from "./side_label.tsx";
import { Thumbnail } from "./thumbnail.tsx";
import { ThumbnailList } from "./thumbnail_list.tsx";

/** The number of preceding states that a picture receives, for word ladders and frog jumps. */
const MAX_PREVIOUS_PICTURES = 10;

function ChildList({
  view: { trace, snapshotView, onSelect },
  scene,
}: {
  view: TraceView;
  scene: Scene;
}) {
  const { current, childRange } = snapshotView;
  const side = snapshotView[current?.side ?? "forward"];
  const state = scene.path.getState(scene.index);
  const isForward = side.name === "forward";
  const title = `${trace.isWeighted ? "Enqueued" : "New"} ${isForward ? "children" : "parents"}`;
  function renderItem(index: number) {
    const id = childRange.firstId + index;
    const child = side.getState(id);
    const moveLabel = isForward
      ? trace.adapter.getMoveLabel(state, child)
      : trace.adapter.getMoveLabel(child, state);
    return (
      <Thumbnail
        key={index}
        adapter={trace.adapter}
        state={child}
        previous={state}
        caption={moveLabel ?? `state ${id}`}
        variant={`${side.name} fresh`}
        isCurrent={false}
        onSelect={() => onSelect({ side: side.name, id })}
      />
    );
  }
  return (
    <>
      <small>{title}</small>
      <ThumbnailList
        label={title}
        count={childRange.count}
        emptyText="None so far"
        renderItem={renderItem}
      />
    </>
  );
}

function PathList({
  view: { trace, moveIndex, onSelect, onMove },
  scene,
}: {
  view: TraceView;
  scene: Scene;
}) {
  const { kind, path } = scene;
  const isBackward = kind === "selected" && path.getRef(0)?.side === "backward";
  const title = kind === "selected" ? `Path from the ${isBackward ? "goal" : "start"}` : "Solution";
  function renderItem(index: number) {
    const state = path.getState(index);
    const previous = index > 0 ? path.getState(index - 1) : undefined;
    const moveLabel =
      index > 0 && !isBackward ? trace.adapter.getMoveLabel(previous, state) : undefined;
    return (
      <Thumbnail
        key={index}
        adapter={trace.adapter}
        state={state}
        previous={previous}
        caption={index === 0 ? (isBackward ? "goal" : "start") : (moveLabel ?? String(index))}
        variant={isBackward ? "backward" : ""}
        isCurrent={index === scene.index}
        onSelect={() =>
          kind === "solution"
            ? onMove(Math.min(moveIndex, trace.moveCount) - scene.index + index)
            : onSelect(path.getRef(index))
        }
      />
    );
  }
  return (
    <>
      <small>{title}</small>
      <ThumbnailList
        label={title}
        count={path.length}
        focusIndex={scene.index}
        renderItem={renderItem}
      />
    </>
  );
}

function EmptyStatePanel({ view: { trace } }: { view: TraceView }) {
  const picture = useMemo(() => trace.adapter.paintStart(), [trace]);
  return (
    <div class="panel stage">
      <h2>Start</h2>
      <Frame picture={picture ?? { kind: "text", text: "" }} label="The puzzle before any move" />
      <small>{trace.hasStates ? "No state is marked." : "This trace lists no states."}</small>
      <div class="strip" />
    </div>
  );
}

/** The picture of the scene's state, above its children or its path. */
export function StatePanel({ view, scene }: { view: TraceView; scene?: Scene }): JSX.Element {
  if (!scene) return <EmptyStatePanel view={view} />;
  const { trace, snapshotView, onSelect } = view;
  const { kind, title, subtitle, path, index } = scene;
  const side = path.getRef(index)?.side ?? "forward";
  const isSolution = kind === "solution" || kind === "meeting";
  const paintStep = (step: number) =>
    trace.adapter.paint(path.getState(step), step > 0 ? path.getState(step - 1) : undefined);
  const picture = paintStep(index);
  const isBoard = picture.kind === "board";
  const name = truncate(trace.adapter.getStateName(path.getState(index)), 200);
  return (
    <div class={`panel stage ${isSolution ? "solution" : side}`}>
      <div class="heading">
        <h2>{isSolution ? title : <SideLabel side={side}>{title}</SideLabel>}</h2>
        <small>{subtitle}</small>
      </div>
      <Frame
        picture={picture}
        label={name}
        previousPictures={
          isBoard ? [] : getCenteredRange(index, index, MAX_PREVIOUS_PICTURES).map(paintStep)
        }
        markedCells={
          isBoard && path.getRef(index) ? trace.cellCache.getMarkedCells(snapshotView) : undefined
        }
        pathCells={isBoard ? trace.cellCache.getPathCells(snapshotView, path) : undefined}
        onSelect={(cell) => onSelect(trace.cellCache.findState(snapshotView, cell))}
      />
      {kind === "expanding" || kind === "marked" ? (
        <ChildList view={view} scene={scene} />
      ) : (
        <PathList view={view} scene={scene} />
      )}
    </div>
  );
}
