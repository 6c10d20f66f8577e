/*
 * Every task is sent to every thread, in order, and is run by the first to claim it. So the
 * coordinator's thread can run tasks too, without leaving a worker waiting for its next one.
 */
import { setImmediate } from "node:timers/promises";
import { parentPort, Worker } from "node:worker_threads";
import { deserializeTaskError, serializeTaskError, type TaskError } from "./task_error.ts";
import type { Executor, Task, TaskResult, TaskRunner } from "./tasks.ts";

interface Request {
  readonly id: number;
  /** The id of the first task that no thread has claimed, in shared memory. */
  readonly nextId: Int32Array;
  readonly task: Task;
  readonly maxOutputBytes: number;
}

type Response = { id: number } & ({ result: TaskResult } | { error: TaskError });

/** The tasks that are running or queued, for each thread. */
const TASKS_PER_THREAD = 3;
/** V8 would otherwise let each worker's young generation grow to tens of mebibytes. */
const YOUNG_GENERATION_MIB = 4;

function tryClaim({ id, nextId }: Request): boolean {
  return Atomics.compareExchange(nextId, 0, id, id + 1) === id;
}

export interface ThreadExecutorOptions {
  /** The number of threads, including this one. */
  readonly threadCount: number;
  /** Runs tasks on this thread. */
  readonly runner: TaskRunner;
  /** The workers' module, which must call {@linkcode serveTasks}. */
  readonly url: URL;
  createWorkerData(): unknown;
}

/** Runs tasks on this thread and on workers, which start on first use. */
export class ThreadExecutor implements Executor {
  readonly concurrency: number;
  readonly #options: ThreadExecutorOptions;
  readonly #nextId = new Int32Array(new SharedArrayBuffer(4));
  readonly #pendingTasks = new Map<number, PromiseWithResolvers<TaskResult>>();
  #workers: Worker[] | undefined;
  #taskCount = 0;
  /** Settles when this thread has run or skipped every task so far. */
  #localQueue: Promise<void> = Promise.resolve();
  /** Set once a worker has ended. */
  #failure: { error: unknown } | undefined;

  constructor(options: ThreadExecutorOptions) {
    this.#options = options;
    this.concurrency = TASKS_PER_THREAD * options.threadCount;
  }

  async run(task: Task, maxOutputBytes: number): Promise<TaskResult> {
    if (this.#failure) throw this.#failure.error;
    const request: Request = { id: this.#taskCount++, nextId: this.#nextId, task, maxOutputBytes };
    const pendingTask = Promise.withResolvers<TaskResult>();
    this.#pendingTasks.set(request.id, pendingTask);
    this.#workers ??= Array.from({ length: this.#options.threadCount - 1 }, () =>
      this.#startWorker(),
    );
    for (const worker of this.#workers) worker.postMessage(request);
    this.#localQueue = this.#localQueue.then(async () => {
      // Results, signals and timers are handled between tasks.
      await setImmediate();
      if (this.#failure || !tryClaim(request)) return;
      Promise.try(() => this.#options.runner.runTask(task, maxOutputBytes)).then(
        pendingTask.resolve,
        pendingTask.reject,
      );
    });
    return await pendingTask.promise.finally(() => this.#pendingTasks.delete(request.id));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#fail(new Error("Cannot run the task: the search has ended"));
    await Promise.all((this.#workers ?? []).map((worker) => worker.terminate()));
  }

  #fail(error: unknown): void {
    this.#failure ??= { error };
    for (const { reject } of this.#pendingTasks.values()) reject(error);
  }

  #startWorker(): Worker {
    const worker = new Worker(this.#options.url, {
      workerData: this.#options.createWorkerData(),
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MIB },
    });
    return worker
      .on("error", (error) => this.#fail(error))
      .on("exit", (code) => this.#fail(new Error(`A worker exited with code ${code}`)))
      .on("message", (response: Response) => {
        const pendingTask = this.#pendingTasks.get(response.id);
        if ("error" in response) pendingTask?.reject(deserializeTaskError(response.error));
        else pendingTask?.resolve(response.result);
      });
  }
}

/** In a worker of a {@linkcode ThreadExecutor}, runs the tasks that it claims. If `loadRunner` rejects, so does each. */
export async function serveTasks(loadRunner: () => Promise<TaskRunner>): Promise<void> {
  const [loaded] = await Promise.allSettled([loadRunner()]);
  parentPort!.on("message", (request: Request) => {
    if (!tryClaim(request)) return;
    const { id, task, maxOutputBytes } = request;
    let response: Response;
    try {
      if (loaded.status === "rejected") throw loaded.reason;
      response = { id, result: loaded.value.runTask(task, maxOutputBytes) };
    } catch (error) {
      response = { id, error: serializeTaskError(error) };
    }
    parentPort!.postMessage(response);
  });
}
