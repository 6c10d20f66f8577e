import type { Task } from "@breadthwise/core-search/partitioned";
import type { Queue } from "bullmq";
import { parseWorkerIdentity, type WorkerIdentity } from "../jobs/worker_name.ts";
import type { WorkerStatus } from "./options.ts";

const POLL_INTERVAL_MS = 250;
/** Redis counts as unreachable once a reply is this late. */
const MAX_REPLY_MS = 2000;

interface WorkerTotals {
  readonly joinTime: number;
  taskCount: number;
  expandedCount: number;
}

/** Polls BullMQ for the connected workers, and accumulates the work of each. */
export class WorkerMonitor implements Disposable {
  readonly #queue: Queue;
  readonly #totals = new Map<string, WorkerTotals>();
  readonly #timer: NodeJS.Timeout;
  #identities: WorkerIdentity[] = [];
  #isPolling = false;
  /** Counted in intervals, so that the time for which this process is blocked or suspended is left out. */
  #outageMs = 0;

  /** Calls `onFailure` if a poll fails, or Redis gives no reply for `maxOutageMs`. */
  constructor(queue: Queue, maxOutageMs: number, onFailure: (error: unknown) => void) {
    this.#queue = queue;
    this.#timer = setInterval(() => {
      if (!this.#isPolling) this.#poll().catch(onFailure);
      else if ((this.#outageMs += POLL_INTERVAL_MS) >= maxOutageMs)
        onFailure(new Error(`no reply in ${maxOutageMs / 1000} s`));
    }, POLL_INTERVAL_MS);
  }

  get isConnected(): boolean {
    return this.#outageMs < MAX_REPLY_MS;
  }

  get threadCount(): number {
    return this.#identities.reduce((sum, { threadCount }) => sum + threadCount, 0);
  }

  listWorkers(): WorkerStatus[] {
    return (this.isConnected ? this.#identities : []).map((identity) => {
      const { joinTime, taskCount, expandedCount } = this.#getTotals(identity.name);
      const elapsedMs = Math.max(performance.now() - joinTime, POLL_INTERVAL_MS);
      return { ...identity, taskCount, statesPerSecond: (1000 * expandedCount) / elapsedMs };
    });
  }

  /** Credits `task` to the worker whose BullMQ name is `processedBy`. */
  recordTask(processedBy: string | undefined, task: Task): void {
    const identity = parseWorkerIdentity(processedBy);
    if (!identity) return;
    const totals = this.#getTotals(identity.name);
    totals.taskCount++;
    if (task.type === "expand")
      for (const { keyCount } of task.frontier) totals.expandedCount += keyCount;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
  }

  #getTotals(name: string): WorkerTotals {
    return this.#totals.getOrInsert(name, {
      joinTime: performance.now(),
      taskCount: 0,
      expandedCount: 0,
    });
  }

  async #poll(): Promise<void> {
    this.#isPolling = true;
    const clients = await this.#queue.getWorkers();
    // The server lists a broken connection beside its replacement until it times out.
    const clientNames = new Set(clients.map(({ rawname }) => rawname));
    this.#identities = [...clientNames].sort().flatMap((name) => parseWorkerIdentity(name) ?? []);
    for (const { name } of this.#identities) this.#getTotals(name);
    this.#outageMs = 0;
    this.#isPolling = false;
  }
}
