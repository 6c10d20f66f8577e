import { extname } from "node:path";
import type { Piscina } from "piscina";
import type { BatchResult, BatchSpec, NumberedLine } from "./line_processor.ts";

/** Processes groups of lines on worker threads. Piscina and each worker are loaded on first use. */
export class BatchPool {
  readonly #spec: BatchSpec;
  readonly #threadCount: number;
  readonly #onError: (error: unknown) => void;
  readonly #pendingTasks = new Set<Promise<BatchResult>>();
  #piscina?: Piscina<readonly NumberedLine[], BatchResult>;

  /** `onError` receives worker errors that belong to no task, such as a failure to start. */
  constructor(spec: BatchSpec, threadCount: number, onError: (error: unknown) => void) {
    this.#spec = spec;
    this.#threadCount = threadCount;
    this.#onError = onError;
  }

  /**
   * Waits until a thread is free, and then submits `lines`. The backpressure lets the caller size
   * each group from recent timings. Calls must not overlap.
   */
  async submit(lines: readonly NumberedLine[]): Promise<{ result: Promise<BatchResult> }> {
    this.#piscina ??= await this.#createPiscina();
    if (this.#pendingTasks.size === this.#threadCount) await Promise.race(this.#pendingTasks);
    const result: Promise<BatchResult> = this.#piscina
      .run(lines)
      .finally(() => this.#pendingTasks.delete(result));
    this.#pendingTasks.add(result);
    return { result };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#piscina?.destroy();
  }

  async #createPiscina(): Promise<Piscina<readonly NumberedLine[], BatchResult>> {
    const { Piscina } = await import("piscina");
    return new Piscina<readonly NumberedLine[], BatchResult>({
      filename: new URL(`./worker${extname(import.meta.filename)}`, import.meta.url).href,
      workerData: this.#spec,
      minThreads: 0,
      maxThreads: this.#threadCount,
      // Restarting a worker would repeat the loading of the puzzle and its files.
      idleTimeout: Infinity,
      // A worker blocked in `Atomics.wait` would not flush a user module's console output.
      atomics: "disabled",
      recordTiming: false,
    }).on("error", this.#onError);
  }
}
