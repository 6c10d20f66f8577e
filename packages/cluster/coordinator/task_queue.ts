import { type Job, type Queue, QueueEvents, Worker } from "bullmq";
import type { Redis } from "ioredis";
import type { TaskJob } from "../jobs/job_schema.ts";
import { raceSignal, tryCleanup } from "../redis/abortable.ts";
import { deleteQueue, getQueueOptions, openQueue } from "../redis/queues.ts";

/** A job fails once it has had this many I/O errors, or has lost more than this many workers. */
export const MAX_ATTEMPT_COUNT = 10;
/** The delay before a retry, as a fraction of the lease. */
const BACKOFF_FRACTION = 1 / 5;
/** A job's state is also polled, because a restart of Redis loses both jobs and events. */
const POLL_INTERVAL_MS = 1000;

/** The coordinator's side of a run's BullMQ queue. Disposal deletes its keys. */
export class TaskQueue implements AsyncDisposable {
  readonly queue: Queue;
  readonly #client: Redis;
  readonly #leaseMs: number;
  readonly #events: QueueEvents;
  readonly #stalledChecker: Worker;
  /** By job id, what to call when the job finishes. */
  readonly #listeners = new Map<string, () => void>();

  constructor(client: Redis, runName: string, leaseMs: number) {
    this.#client = client;
    this.#leaseMs = leaseMs;
    this.queue = openQueue(client, runName);
    const options = getQueueOptions(client);
    const notifyListener = ({ jobId }: { jobId: string }) => this.#listeners.get(jobId)?.();
    this.#events = new QueueEvents(runName, { ...options, lastEventId: "0" })
      .on("completed", notifyListener)
      .on("failed", notifyListener)
      .on("error", () => {});
    // The check for expired leases creates keys. It runs here, so that a late worker creates none.
    this.#stalledChecker = new Worker(runName, null, {
      ...options,
      stalledInterval: Math.ceil(leaseMs / 4),
      maxStalledCount: MAX_ATTEMPT_COUNT,
    }).on("error", () => {});
    void this.#stalledChecker.startStalledCheckTimer();
  }

  /** Queues `data`, again whenever Redis has lost it, and returns the job once it has completed or failed. */
  async runJob(data: TaskJob, signal: AbortSignal): Promise<{ job: Job; isFailed: boolean }> {
    const { id } = data;
    const backoff = { type: "fixed", delay: Math.ceil(this.#leaseMs * BACKOFF_FRACTION) };
    try {
      for (;;) {
        signal.throwIfAborted();
        const { promise: notification, resolve } = Promise.withResolvers<void>();
        this.#listeners.set(id, resolve);
        using _timer = setTimeout(resolve, POLL_INTERVAL_MS);
        const state = await raceSignal(this.queue.getJobState(id), signal);
        if (state === "unknown") {
          const options = { jobId: id, attempts: MAX_ATTEMPT_COUNT, backoff };
          await raceSignal(this.queue.add(data.task.type, data, options), signal);
        } else if (state === "completed" || state === "failed") {
          const job = await raceSignal(this.queue.getJob(id), signal);
          await raceSignal(this.queue.remove(id), signal);
          if (job) return { job, isFailed: state === "failed" };
        }
        await raceSignal(notification, signal);
      }
    } finally {
      this.#listeners.delete(id);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await tryCleanup(
      Promise.all([this.#stalledChecker.close(true), this.#events.close(), this.queue.close()]),
    );
    await tryCleanup(deleteQueue(this.#client, this.queue.name));
  }
}
