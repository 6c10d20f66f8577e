import type { ProblemSource } from "@breadthwise/core-search/node";

/** What a worker reports as it runs. */
export type WorkerEvent =
  | { readonly type: "waiting" | "disconnected" | "reconnected" }
  | { readonly type: "joined"; readonly name: string; readonly threadCount: number }
  | { readonly type: "error"; readonly message: string };

export interface WorkerOptions {
  /** The coordinator's directory, under this host's path for it. */
  workDirectory: string;
  /** `redis[s]://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]`. */
  redisUrl: string;
  /**
   * Where this worker imports the problem from. A function receives the `puzzle` and `input` of the
   * directory's log, which are untrusted data.
   */
  source:
    | ProblemSource
    | ((header: { puzzle?: string; input?: unknown }) => ProblemSource | Promise<ProblemSource>);
  /** The number of tasks that run at once: by default one a core, up to 8. */
  threads?: number;
  /** How long to wait for a coordinator, at the start and after one has stopped: by default 60,000. */
  waitMs?: number;
  /** Makes the worker return its tasks to the queue, and leave. */
  signal?: AbortSignal;
  onEvent?(event: WorkerEvent): void;
}

export interface WorkerResult {
  /** The search has its result; or its coordinator stopped, and none followed; or `signal` aborted. */
  readonly reason: "finished" | "stopped" | "aborted";
  /** The number of tasks that this worker completed. */
  readonly taskCount: number;
}
