import { InputError } from "@breadthwise/core-search";
import {
  deserializeTaskError,
  type Executor,
  StorageFullError,
  type Task,
  type TaskResult,
} from "@breadthwise/core-search/partitioned";
import type { Redis } from "ioredis";
import { setMaxListeners } from "node:events";
import { parseOutcome, type TaskJob } from "../jobs/job_schema.ts";
import { RunDirectory } from "../jobs/run_directory.ts";
import { parseWorkerIdentity } from "../jobs/worker_name.ts";
import type { RedisAddress } from "../redis/redis_address.ts";
import type { ClusterProgress } from "./options.ts";
import { MAX_ATTEMPT_COUNT, TaskQueue } from "./task_queue.ts";
import { WorkerMonitor } from "./worker_monitor.ts";

/** One task is running on each thread, and one is queued for it. */
const TASKS_PER_THREAD = 2;
/** Steps are planned for at least this many threads, since workers may be about to join. */
const MIN_THREAD_COUNT = 2;
/** Every merge task reads an index from every expand task, so the cost of a step is quadratic in this. */
const MAX_THREAD_COUNT = 128;
/** The search fails when Redis has been unreachable for this many leases. */
const MAX_OUTAGE_LEASE_COUNT = 10;

export interface ClusterExecutorOptions {
  readonly client: Redis;
  readonly address: RedisAddress;
  readonly workDirectory: string;
  readonly fingerprint: string;
  readonly leaseMs: number;
  readonly hasDiskLimit: boolean;
}

/** Runs each task as a BullMQ job. Disposal removes the run's keys and its directory. */
export class ClusterExecutor implements Executor {
  readonly #options: ClusterExecutorOptions;
  readonly #run: RunDirectory;
  readonly #tasks: TaskQueue;
  readonly #monitor: WorkerMonitor;
  /** Aborted with the error that ends the run, which every pending task then rejects with. */
  readonly #controller = new AbortController();
  #taskCount = 0;
  #pendingTaskCount = 0;

  constructor(options: ClusterExecutorOptions) {
    const { client, workDirectory, leaseMs } = options;
    this.#options = options;
    this.#run = RunDirectory.create(workDirectory, leaseMs);
    this.#tasks = new TaskQueue(client, this.#run.name, leaseMs);
    this.#monitor = new WorkerMonitor(
      this.#tasks.queue,
      MAX_OUTAGE_LEASE_COUNT * leaseMs,
      (error) => this.#controller.abort(this.#createRedisError(error)),
    );
    setMaxListeners(0, this.#controller.signal);
  }

  get concurrency(): number {
    const { threadCount } = this.#monitor;
    return TASKS_PER_THREAD * Math.min(Math.max(threadCount, MIN_THREAD_COUNT), MAX_THREAD_COUNT);
  }

  /** A whole step is queued, so that a new worker has tasks at once, unless each task reserves disk space. */
  get maxPendingCount(): number {
    return this.#options.hasDiskLimit ? this.concurrency : Infinity;
  }

  getStatus(): Pick<ClusterProgress, "workers" | "pendingTaskCount" | "isConnected"> {
    return {
      workers: this.#monitor.listWorkers(),
      pendingTaskCount: this.#pendingTaskCount,
      isConnected: this.#monitor.isConnected,
    };
  }

  async run(task: Task, maxOutputBytes: number): Promise<TaskResult> {
    const { fingerprint } = this.#options;
    const id = `task-${this.#taskCount++}`;
    this.#pendingTaskCount++;
    try {
      return await this.#runJob({ id, fingerprint, task, maxOutputBytes });
    } catch (error) {
      // After this error the search builds the layer again, in more passes.
      const isOverLimit = error instanceof StorageFullError && error.limit === "limit";
      if (!isOverLimit) this.#controller.abort(error);
      throw error;
    } finally {
      this.#pendingTaskCount--;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#controller.abort(new Error("Cannot run the task: the search has ended"));
    this.#monitor[Symbol.dispose]();
    // The directory is removed last, so that a run with keys can always be found by its name.
    await this.#tasks[Symbol.asyncDispose]();
    this.#run.remove();
  }

  async #runJob(data: TaskJob): Promise<TaskResult> {
    const { signal } = this.#controller;
    signal.throwIfAborted();
    this.#run.createOutputDirectory(data.id);
    const { job, isFailed } = await this.#tasks.runJob(data, signal).catch((error: unknown) => {
      throw signal.aborted ? signal.reason : this.#createRedisError(error);
    });
    signal.throwIfAborted();
    if (isFailed) {
      const workerName = parseWorkerIdentity(job.processedBy)?.name ?? "unknown";
      const attemptText =
        job.attemptsStarted >= MAX_ATTEMPT_COUNT ? ` in ${job.attemptsStarted} attempts` : "";
      throw new InputError(
        `Cannot run a task${attemptText}: ${job.failedReason} (worker ${workerName})`,
      );
    }
    const outcome = parseOutcome(job.returnvalue);
    if ("result" in outcome && outcome.result.file)
      this.#run.acceptOutput(data.id, outcome.result.file.name);
    this.#run.removeOutputDirectory(data.id);
    if ("error" in outcome) throw deserializeTaskError(outcome.error);
    this.#monitor.recordTask(job.processedBy, data.task);
    return outcome.result;
  }

  #createRedisError(error: unknown): InputError {
    const { address } = this.#options;
    return new InputError(
      `Cannot use Redis at ${address.label}: ${address.describeError(error)}. Run the search again to continue it`,
    );
  }
}
