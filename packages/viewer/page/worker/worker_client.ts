import { formatInteger } from "@breadthwise/core-search/internal";
import type { VerificationResult } from "@breadthwise/trace";
import type { LoadOptions } from "../loading/load_trace.ts";
import type { SearchRecorder } from "../loading/load_traces.ts";
import type { TraceSource } from "../loading/trace_source.ts";
import type { SearchRequest } from "../model/search_request.ts";

/** A job for the worker: a trace file to verify, or a search to record. */
export type WorkerJob = Blob | SearchRequest;

type WorkerMessage<Result> = { eventCount: number } | { result: Result } | { error: string };

/** Runs each job in a new worker, which is terminated when the job settles or is aborted. */
export class WorkerClient implements SearchRecorder {
  readonly #createWorker: () => Worker;

  constructor(createWorker: () => Worker) {
    this.#createWorker = createWorker;
  }

  createSearchSource(request: SearchRequest, { signal, onProgress }: LoadOptions): TraceSource {
    const onEvents = (eventCount: number) =>
      onProgress(`Searching: ${formatInteger(eventCount)} events`);
    return {
      name: "this page's search",
      load: () => {
        onProgress("Searching");
        return this.#runJob(request, { signal, onEvents });
      },
    };
  }

  verifyFile(file: Blob, signal: AbortSignal): Promise<VerificationResult> {
    return this.#runJob(file, { signal });
  }

  async #runJob<Result>(
    job: WorkerJob,
    { signal, onEvents }: { signal: AbortSignal; onEvents?: (eventCount: number) => void },
  ): Promise<Result> {
    signal.throwIfAborted();
    const worker = this.#createWorker();
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.addEventListener("error", ({ message }) => reject(new Error(message)));
    worker.addEventListener("message", ({ data }: MessageEvent<WorkerMessage<Result>>) => {
      if ("eventCount" in data) onEvents?.(data.eventCount);
      else if ("result" in data) resolve(data.result);
      else reject(new Error(data.error));
    });
    worker.postMessage(job);
    return await promise.finally(() => worker.terminate());
  }
}
