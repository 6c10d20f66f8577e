import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { createPlaybackActions } from "../hooks/playback_actions.ts";
import { type Action, useKeyboardShortcuts } from "../hooks/use_keyboard_shortcuts.ts";
import { usePosition } from "../hooks/use_position.ts";
import { useVerification } from "../hooks/use_verification.ts";
import { navigateTo, readUrlState } from "../loading/url_state.ts";
import type { LoadedTrace } from "../model/loaded_trace.ts";
import { Timeline } from "../model/timeline.ts";
import type { TraceView } from "../model/trace_view.ts";
import { Comparison } from "../panels/comparison.tsx";
import { Header } from "../panels/header.tsx";
import { PlaybackControls } from "../panels/playback_controls.tsx";
import { ShortcutList } from "../panels/shortcut_list.tsx";
import { TracePanels } from "../panels/trace_panels.tsx";
import { describeComparison } from "../text/describe_comparison.ts";
import { describeEvent } from "../text/describe_event.ts";
import type { VerificationStatus } from "../text/verification_status.ts";
import type { WorkerClient } from "../worker/worker_client.ts";

/** Returns the position at which the starts and goals are enqueued and none is expanded. */
function getInitialPosition({
  layerEndPositions,
  player,
  length,
  isWeighted,
}: LoadedTrace): number {
  if (isWeighted) {
    let position = 1;
    while (position < length && player.eventAt(position + 1).type === "enqueue") position++;
    return position;
  }
  return layerEndPositions[player.start!.strategy === "bidirectional" ? 1 : 0] ?? length;
}

function FailureAlert({
  failure,
  onShow,
}: {
  failure: NonNullable<VerificationStatus["failure"]>;
  onShow?: () => void;
}) {
  return (
    <p class="alert row" role="alert">
      <span>
        <strong>{failure.title}</strong> {failure.message}
      </span>
      {onShow && <button onClick={onShow}>Go there</button>}
    </p>
  );
}

function useCompareAction([trace, otherTrace]: readonly LoadedTrace[]): Action | undefined {
  const urlState = readUrlState();
  const { mode = "path" } = trace.player.start!;
  const canAdd = useMemo(
    () => !otherTrace && mode === "path" && trace.adapter.supportsBidirectional(),
    [trace],
  );
  const canRemove = otherTrace !== undefined && urlState.compare !== undefined;
  if (!canAdd && !canRemove) return undefined;
  const { puzzle, input, strategy } = urlState;
  return {
    name: canAdd ? "Compare" : "Stop comparing",
    keys: ["c"],
    execute: () => navigateTo({ puzzle, input, strategy, compare: canAdd ? "1" : undefined }),
  };
}

/** Replays one trace, or two side by side on one timeline. */
export function Replay(props: {
  traces: readonly LoadedTrace[];
  workerClient: WorkerClient;
  onOpen: (files: File[]) => void;
  onLeave: () => void;
}): JSX.Element {
  const { traces, workerClient, onOpen, onLeave } = props;
  const timeline = useMemo(() => new Timeline(traces), [traces]);
  const statuses = useVerification(traces, workerClient);
  const failurePosition = statuses.find(({ failure }) => failure?.position !== undefined)?.failure
    ?.position;
  const { playback, selected, select } = usePosition(
    timeline,
    failurePosition ?? getInitialPosition(traces[0]),
  );
  const { time, seek } = playback;

  const views = traces.map((trace, index): TraceView => {
    const snapshotView = trace.getSnapshotView(time);
    return {
      trace,
      snapshotView,
      moveIndex: Math.max(0, time - timeline.eventCount),
      selected:
        selected?.traceOrdinal === index && selected.id < snapshotView[selected.side].storedCount
          ? selected
          : undefined,
      onSelect(state) {
        seek(time);
        select(state && { ...state, traceOrdinal: index, time });
      },
      onMove: (moveIndex) => seek(timeline.eventCount + moveIndex),
    };
  });

  const compareAction = useCompareAction(traces);
  const actions = [
    ...createPlaybackActions(timeline, playback),
    ...(compareAction ? [compareAction] : []),
    { name: "Let go of a picked state", keys: ["Escape"], execute: () => select(undefined) },
  ];
  useKeyboardShortcuts(actions);

  const [firstTrace] = traces;
  const { pass, limit } = views[0].snapshotView.snapshot;
  const isComparison = traces.length > 1;
  return (
    <>
      <Header
        onOpen={onOpen}
        actions={
          <>
            {compareAction && <button onClick={compareAction.execute}>{compareAction.name}</button>}
            <ShortcutList actions={actions} />
            <button onClick={onLeave}>Puzzles</button>
          </>
        }
      >
        <h1>{firstTrace.adapter.puzzle?.title ?? firstTrace.name}</h1>
        {!isComparison && <span class="tag">{firstTrace.strategyName}</span>}
        {firstTrace.player.passes > 1 && !isComparison && (
          <span class="tag">
            Pass {pass + 1} of {firstTrace.player.passes}
          </span>
        )}
        {limit !== undefined && !isComparison && <span class="tag">Limit {limit}</span>}
        {statuses.map(({ label, details, isVerified }, index) => (
          <span key={index} class={isVerified ? "tag check good" : "tag check"} title={details}>
            {isComparison && `${traces[index].strategyName}: `}
            {label}
          </span>
        ))}
      </Header>
      <main
        style={{ "--slide": playback.isPlaying && time < timeline.eventCount ? "0s" : "0.22s" }}
      >
        {statuses.map(({ failure }, index) => {
          const position = failure?.position;
          const onShow =
            position === undefined || position === time ? undefined : () => seek(position);
          const titlePrefix = isComparison ? `${traces[index].name}: ` : "";
          return (
            failure && (
              <FailureAlert
                key={index}
                failure={{ ...failure, title: titlePrefix + failure.title }}
                onShow={onShow}
              />
            )
          );
        })}
        {isComparison ? <Comparison views={views} /> : <TracePanels view={views[0]} />}
        <PlaybackControls playback={playback} eventCount={timeline.eventCount} actions={actions}>
          <p class="sentence">
            {isComparison ? describeComparison(traces) : describeEvent(views[0])}
          </p>
        </PlaybackControls>
      </main>
    </>
  );
}
