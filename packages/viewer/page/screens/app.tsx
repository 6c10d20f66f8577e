import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useFileDrop } from "../hooks/use_file_drop.ts";
import { getEmbeddedSources } from "../loading/trace_source.ts";
import { navigateTo, readUrlState } from "../loading/url_state.ts";
import type { WorkerClient } from "../worker/worker_client.ts";
import { Gallery } from "./gallery.tsx";
import { PageLayout } from "./page_layout.tsx";
import { TraceLoader } from "./trace_loader.tsx";

/** The root component: the gallery, or the replay that the URL or the opened files specify. */
export function App({ workerClient }: { workerClient: WorkerClient }): JSX.Element {
  const [{ files, revision }, setFiles] = useState(() => ({
    files: getEmbeddedSources(),
    revision: 0,
  }));
  const [urlState, setUrlState] = useState(readUrlState);
  useEffect(() => {
    const handleHashChange = () => setUrlState(readUrlState());
    addEventListener("hashchange", handleHashChange);
    return () => removeEventListener("hashchange", handleHashChange);
  }, []);

  function onOpen(openedFiles: File[]) {
    if (openedFiles.length === 0) return;
    const sources = openedFiles.map((file) => ({ name: file.name, load: async () => file }));
    setFiles((previous) => ({ files: sources, revision: previous.revision + 1 }));
    navigateTo({});
  }
  useFileDrop(onOpen);

  const { puzzle, input, strategy, compare } = urlState;
  if (puzzle === undefined ? files.length === 0 : strategy === undefined) {
    return (
      <PageLayout onOpen={onOpen}>
        <Gallery key={puzzle} />
      </PageLayout>
    );
  }
  const key = JSON.stringify([revision, puzzle, input, strategy, compare]);
  return (
    <TraceLoader
      key={key}
      urlState={urlState}
      files={files}
      workerClient={workerClient}
      onOpen={onOpen}
    />
  );
}
