import type { ClusterProgress, WorkerStatus } from "@breadthwise/cluster";
import { formatCount } from "@breadthwise/core-search/internal";
import { printWarning } from "./print.ts";
import type { ProgressReporter } from "./progress_reporter.ts";

/** A change is reported once it has lasted this long, so that workers that start together share a report. */
const SETTLE_MS = 1000;
const REPORT_INTERVAL_MS = 15_000;

function formatWorker({ name, threadCount, taskCount, statesPerSecond }: WorkerStatus): string {
  const rate = formatCount(Math.round(statesPerSecond), "state");
  return `  ${name}: ${formatCount(threadCount, "thread")}, ${formatCount(taskCount, "task")}, ${rate} a second`;
}

function formatCluster({ isConnected, workers, depth, marked }: ClusterProgress): string {
  if (!isConnected) return "Redis is unreachable; reconnecting.";
  if (workers.length === 0)
    return "No workers are connected. Start one with: breadthwise worker --work-dir DIR --redis URL";
  const title = `${formatCount(workers.length, "worker")} at depth ${depth}, after ${formatCount(marked, "state")}:`;
  return [title, ...workers.map(formatWorker)].join("\n");
}

/** Writes the workers to stderr when they change, and their rates at intervals, on a terminal or not. */
export class ClusterReporter {
  readonly #progressReporter: ProgressReporter;
  #membership: string | undefined;
  #nextReportTime = Infinity;

  constructor(progressReporter: ProgressReporter) {
    this.#progressReporter = progressReporter;
  }

  readonly onProgress = (progress: ClusterProgress): void => {
    const { isConnected, workers, pendingTaskCount } = progress;
    const now = performance.now();
    const membership = JSON.stringify([isConnected, workers.map(({ name }) => name)]);
    if (membership !== this.#membership)
      this.#nextReportTime = Math.min(this.#nextReportTime, now + SETTLE_MS);
    this.#membership = membership;
    // A step that the coordinator runs itself needs no workers.
    if (now >= this.#nextReportTime && pendingTaskCount > 0) {
      this.#progressReporter.clearLine();
      printWarning(formatCluster(progress));
      this.#nextReportTime = workers.length > 0 ? now + REPORT_INTERVAL_MS : Infinity;
    }
    this.#progressReporter.onProgress(progress);
  };
}
