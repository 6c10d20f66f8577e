import type { ExternalOptions, ExternalProgress } from "@breadthwise/external-search";

/** A connected worker. */
export interface WorkerStatus {
  /** Its host, its process id and a random suffix. */
  readonly name: string;
  readonly threadCount: number;
  /** The tasks that it has completed in this run. */
  readonly taskCount: number;
  /** The states that it has expanded, over the time since it joined. */
  readonly statesPerSecond: number;
}

/** How far a search on a cluster has come. */
export interface ClusterProgress extends ExternalProgress {
  /** Empty while Redis is unreachable. */
  readonly workers: readonly WorkerStatus[];
  /** The tasks that are queued or running. */
  readonly pendingTaskCount: number;
  /** Whether Redis replies. */
  readonly isConnected: boolean;
}

/** The options of a coordinator. `maxBytes` also bounds each thread of each worker. */
export interface ClusterOptions extends Omit<ExternalOptions, "threads" | "onProgress"> {
  /** A directory that every worker can read and write, under any path. */
  workDirectory: string;
  /** `redis[s]://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]`. */
  redisUrl: string;
  /** The time after which the task of an unresponsive worker is queued again: by default 30,000. */
  leaseMs?: number;
  /** The minimum number of keys in a task: by default 131,072. The coordinator runs a smaller step itself. */
  taskSize?: number;
  /** Awaited between tasks, and every 100 ms while they run. */
  onProgress?(progress: ClusterProgress): unknown;
}
