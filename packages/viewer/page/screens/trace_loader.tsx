import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { loadTraces } from "../loading/load_traces.ts";
import type { TraceSource } from "../loading/trace_source.ts";
import { navigateTo, type UrlState } from "../loading/url_state.ts";
import type { LoadedTrace } from "../model/loaded_trace.ts";
import { getErrorMessage } from "../text/error_message.ts";
import type { WorkerClient } from "../worker/worker_client.ts";
import { PageLayout } from "./page_layout.tsx";
import { Replay } from "./replay.tsx";

type LoadState =
  | { activity: string; fraction?: number }
  | { traces: LoadedTrace[] }
  | { error: unknown };

interface Props {
  urlState: UrlState;
  files: readonly TraceSource[];
  workerClient: WorkerClient;
  onOpen: (files: File[]) => void;
}

/** Loads the traces that `urlState` specifies, then replays them. */
export function TraceLoader({ urlState, files, workerClient, onOpen }: Props): JSX.Element {
  const [loadState, setLoadState] = useState<LoadState>({ activity: "Opening" });
  const [renderError] = useErrorBoundary();
  useLayoutEffect(() => {
    const controller = new AbortController();
    const onProgress = (activity: string, fraction?: number) =>
      setLoadState({ activity, fraction });
    loadTraces(urlState, files, workerClient, { signal: controller.signal, onProgress }).then(
      (traces) => setLoadState({ traces }),
      (error: unknown) => setLoadState({ error }),
    );
    return () => controller.abort();
  }, []);

  const onLeave = () => navigateTo({ puzzle: urlState.puzzle ?? "", input: urlState.input });
  const displayState: LoadState = renderError ? { error: renderError } : loadState;
  if ("traces" in displayState)
    return (
      <Replay
        traces={displayState.traces}
        workerClient={workerClient}
        onOpen={onOpen}
        onLeave={onLeave}
      />
    );
  return (
    <PageLayout onOpen={onOpen}>
      <div class="panel notice">
        <h1>{"error" in displayState ? "This search cannot be shown" : displayState.activity}</h1>
        {"error" in displayState ? (
          <p class="alert" role="alert">
            {getErrorMessage(displayState.error)}
          </p>
        ) : displayState.fraction === undefined ? (
          <progress key="indeterminate" aria-label={displayState.activity} />
        ) : (
          <progress aria-label={displayState.activity} value={displayState.fraction} />
        )}
        <div>
          <button onClick={onLeave}>
            {"error" in displayState ? "Back to the puzzles" : "Cancel"}
          </button>
        </div>
      </div>
    </PageLayout>
  );
}
