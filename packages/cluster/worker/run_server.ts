import type { JobSpecification } from "@breadthwise/core-search/partitioned";
import { type Job, UnrecoverableError, WaitingError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { extname } from "node:path";
import { Piscina } from "piscina";
import { parseJob, type TaskJob, type TaskOutcome } from "../jobs/job_schema.ts";
import type { RunDirectory } from "../jobs/run_directory.ts";
import { formatWorkerIdentity, type WorkerIdentity } from "../jobs/worker_name.ts";
import { tryCleanup } from "../redis/abortable.ts";
import { getQueueOptions } from "../redis/queues.ts";
import type { ThreadData } from "./task_thread.ts";

/** An idle worker asks for a job at this interval, in case the notification went to one that has hung. */
const DRAIN_DELAY_SECONDS = 1;
const RECONNECT_RETRY_MS = 500;
/** BullMQ's errors for a job that is no longer this worker's. It emits several for each. */
const LOST_LEASE_MESSAGE = /^(?:Missing \w+|Lock mismatch|could not renew lock) for job (task-\d+)/;

export interface RunServerOptions {
  readonly client: Redis;
  readonly identity: WorkerIdentity;
  readonly run: RunDirectory;
  readonly leaseMs: number;
  readonly job: JobSpecification;
  onCompleted(): void;
  onError(error: Error): void;
}

/** Takes jobs from a run's queue. Disposal interrupts those that are running, and queues them again. */
export class RunServer implements AsyncDisposable {
  readonly #fingerprint: string;
  readonly #pool: Piscina<TaskJob, TaskOutcome>;
  readonly #worker: Worker;
  readonly #runningJobs = new Set<Promise<unknown>>();
  #isClosing = false;
  #lastLostJobId: string | undefined;

  constructor({ client, identity, run, leaseMs, job, onCompleted, onError }: RunServerOptions) {
    const { threadCount } = identity;
    const workerData: ThreadData = {
      job,
      workDirectory: run.workDirectory,
      runDirectory: run.path,
    };
    const reportError = (error: Error) => {
      const lostJobId = LOST_LEASE_MESSAGE.exec(error.message)?.[1];
      if (this.#isClosing || (lostJobId && lostJobId === this.#lastLostJobId)) return;
      this.#lastLostJobId = lostJobId;
      onError(
        lostJobId ? new Error(`Lost the lease on ${lostJobId}; its result is discarded`) : error,
      );
    };
    this.#fingerprint = job.fingerprint;
    this.#pool = new Piscina({
      filename: new URL(`./task_thread${extname(import.meta.filename)}`, import.meta.url).href,
      minThreads: threadCount,
      maxThreads: threadCount,
      execArgv: [],
      recordTiming: false,
      workerData,
    });
    this.#pool.on("error", reportError);
    this.#worker = new Worker(
      run.name,
      (queuedJob) => {
        const outcome = this.#processJob(queuedJob);
        this.#runningJobs.add(outcome);
        return outcome.finally(() => this.#runningJobs.delete(outcome));
      },
      {
        ...getQueueOptions(client),
        name: formatWorkerIdentity(identity),
        concurrency: threadCount,
        lockDuration: leaseMs,
        drainDelay: DRAIN_DELAY_SECONDS,
        runRetryDelay: RECONNECT_RETRY_MS,
        // The coordinator runs it: see TaskQueue.
        skipStalledCheck: true,
      },
    )
      .on("completed", onCompleted)
      .on("failed", (_, error) => reportError(error))
      .on("error", reportError);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isClosing = true;
    await tryCleanup(this.#worker.close(true));
    await this.#pool.destroy();
    await tryCleanup(Promise.allSettled(this.#runningJobs));
  }

  #validateJob(data: unknown): TaskJob {
    let job: TaskJob;
    try {
      job = parseJob(data);
    } catch (error) {
      throw new UnrecoverableError((error as Error).message);
    }
    if (job.fingerprint === this.#fingerprint) return job;
    throw new UnrecoverableError("Cannot read a job: its fingerprint is that of another problem");
  }

  async #processJob(queuedJob: Job): Promise<TaskOutcome> {
    const job = this.#validateJob(queuedJob.data);
    try {
      if (!this.#isClosing) return await this.#pool.run(job);
    } catch (error) {
      if (!this.#isClosing) throw error;
    }
    await queuedJob.moveToWait(queuedJob.token);
    throw new WaitingError();
  }
}
