import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { InputError } from "../model/input_error.ts";
import type { Bitmaps } from "../storage/bitmaps.ts";
import type { WorkerPool } from "../strategies/bitmap_bfs.ts";
import type { JobSpecification } from "./job_specification.ts";

/** The `workerData` of bitmap_worker.ts. */
export interface BitmapWorkerData {
  readonly job: JobSpecification;
  readonly bitmaps: Bitmaps;
  readonly threadIndex: number;
}

/** The threads of a bitmap search. They take tasks from shared memory, so they need no task queue. */
export class BitmapWorkerPool implements WorkerPool {
  readonly maxThreads: number;
  readonly #createJob: () => JobSpecification;
  readonly #workers: Worker[] = [];
  #error: Error | undefined;

  constructor(maxThreads: number, createJob: () => JobSpecification) {
    this.maxThreads = maxThreads;
    this.#createJob = createJob;
  }

  startWorkers(bitmaps: Bitmaps): void {
    const url = new URL(`./bitmap_worker${extname(import.meta.filename)}`, import.meta.url);
    const job = this.#createJob();
    for (let threadIndex = 1; threadIndex < bitmaps.threadBitmaps.length; threadIndex++) {
      const workerData: BitmapWorkerData = { job, bitmaps, threadIndex };
      const worker = new Worker(url, { workerData, execArgv: [] });
      // An error loses its class between threads.
      worker.on("error", (error: Error) => {
        this.#error ??= error?.name === "InputError" ? new InputError(error.message) : error;
      });
      worker.on("exit", (code) => (this.#error ??= new Error(`A worker exited with code ${code}`)));
      this.#workers.push(worker);
    }
  }

  throwIfFailed(): void {
    if (this.#error) throw this.#error;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }
}
