import { setImmediate } from "node:timers/promises";
import type { FileStore } from "./file_store.ts";
import type { BlockFile, Executor, Task, TaskResult, TaskRunner } from "./tasks.ts";

/** While tasks run elsewhere, `onTurn` is called at this interval. */
const TURN_INTERVAL_MS = 100;

export interface SchedulerOptions {
  readonly store: FileStore;
  /** Without one, the coordinator runs every task itself. */
  readonly executor: Executor | undefined;
  /** The limit on the bytes of all block files. */
  readonly maxStoredBytes: number;
  /** Awaited between tasks. It throws to stop the search. */
  onTurn(): unknown;
}

/** Runs the tasks of one step at a time, and accounts for the files that they write. */
export class TaskScheduler {
  storedBytes = 0;
  peakStoredBytes = 0;
  readonly #runner: TaskRunner;
  readonly #options: SchedulerOptions;

  constructor(runner: TaskRunner, options: SchedulerOptions) {
    this.#runner = runner;
    this.#options = options;
  }

  get concurrency(): number {
    return this.#options.executor?.concurrency ?? 1;
  }

  /**
   * Returns the results of `tasks`, in order. If a task fails, the others that are running end first.
   * If `onTurn` throws, they are left to the executor's disposal.
   */
  async runTasks<Item extends Task>(
    tasks: readonly Item[],
    isSmall: boolean,
    onResult?: (task: Item, result: TaskResult) => void,
  ): Promise<TaskResult[]> {
    const { maxStoredBytes, onTurn } = this.#options;
    const executor = isSmall ? undefined : this.#options.executor;
    const concurrency = executor?.maxPendingCount ?? executor?.concurrency ?? 1;
    const results = new Array<TaskResult>(tasks.length);
    const errors: unknown[] = [];
    let [nextIndex, runningCount, reservedBytes] = [0, 0, 0];
    let wakeUp = () => {};
    const runTask = async (index: number) => {
      // Tasks share no counter, so each reserves a share of the space that is left.
      const shareCount = Math.min(concurrency - runningCount++, tasks.length - index);
      const freeBytes = Math.min(maxStoredBytes, 2 ** 52) - this.storedBytes - reservedBytes;
      const maxBytes = Math.floor(freeBytes / shareCount);
      reservedBytes += maxBytes;
      try {
        const task = tasks[index];
        results[index] = await (executor?.run(task, maxBytes) ??
          this.#runner.runTask(task, maxBytes));
        this.#addBytes(results[index].file?.byteLength ?? 0);
        onResult?.(task, results[index]);
      } catch (error) {
        errors.push(error);
      }
      reservedBytes -= maxBytes;
      runningCount--;
      wakeUp();
    };
    using _timer = setInterval(() => wakeUp(), TURN_INTERVAL_MS);
    for (;;) {
      await onTurn();
      while (runningCount < concurrency && nextIndex < tasks.length && errors.length === 0)
        void runTask(nextIndex++);
      if (runningCount === 0) break;
      await (executor ? new Promise<void>((resolve) => (wakeUp = resolve)) : setImmediate());
    }
    if (errors.length > 0) throw errors[0];
    return results;
  }

  removeFiles(files: readonly BlockFile[]): void {
    for (const file of files) {
      this.#options.store.remove(file);
      this.storedBytes -= file.byteLength;
    }
  }

  /** Removes every file but `files`. */
  retainFiles(files: readonly BlockFile[]): void {
    this.#options.store.retain(files);
    this.storedBytes = 0;
    for (const { byteLength } of files) this.#addBytes(byteLength);
  }

  #addBytes(byteLength: number): void {
    this.storedBytes += byteLength;
    this.peakStoredBytes = Math.max(this.peakStoredBytes, this.storedBytes);
  }
}
