import type { Limits, Progress, Strategy } from "@breadthwise/core-search";

/** How far an external search has come. */
export interface ExternalProgress extends Progress {
  /** The states expanded in this run, over its duration. */
  statesPerSecond: number;
  /** The resident memory of the process. */
  memoryBytes: number;
  /** The bytes of the finished block files in the work directory. */
  diskBytes: number;
  /** The maximum of `diskBytes` in this run. */
  peakDiskBytes: number;
}

/** The options of an external search. `maxBytes` bounds the memory of the process, less Node's own. */
export interface ExternalOptions extends Limits {
  /** An empty or new directory, or that of an earlier run. Without one, the layers are kept in memory. */
  workDirectory?: string;
  /** The maximum number of threads: by default one a core, up to 8. */
  threads?: number;
  /** The maximum number of bytes of block files in `workDirectory`. */
  maxDiskBytes?: number;
  /** `"auto"` searches from both ends if it can. No strategy uses `lowerBound`. */
  strategy?: Strategy;
  /** The built-in puzzle and its input, which the log records for `replay` and `view`. */
  puzzle?: string;
  input?: unknown;
  /** Awaited between tasks. */
  onProgress?(progress: ExternalProgress): unknown;
}
