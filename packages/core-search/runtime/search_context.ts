import { getTolerance } from "../model/costs.ts";
import { InputError } from "../model/input_error.ts";
import { AllocationError, DEFAULT_MAX_BYTES } from "../model/memory.ts";
import type { MemoryShortage, Progress, Stats, StopReason } from "../model/results.ts";
import { SearchStoppedError } from "../model/search_stopped_error.ts";
import { HeapMonitor } from "./heap_monitor.ts";
import { LIMIT_NAMES, type Limits } from "./limits.ts";
import type { Steps } from "./search.ts";
import { SliceSizeController } from "./slice_size_controller.ts";
import { validateOptions } from "./validate_options.ts";

/** Work that pauses whenever its context is out of budget or has stopped. */
export type Work<Result> = Generator<void, Result, void>;

/** How often the timeout and the signal are checked. */
const CHECK_INTERVAL_MS = 2;
/** How often the heap is measured.  */
const HEAP_INTERVAL_MS = 10;

/**
 * The limits, statistics and time budget of one call, across all of its passes and sub-searches.
 *
 * @example
 * ```ts
 * import { explore, SearchContext } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const context = SearchContext.from({ maxStates: 20 });
 * const clock = { start: 0, children: (hour: number) => [(hour + 1) % 12] };
 * assert.equal(explore(clock, { context }).status, "complete");
 * assert.equal(explore(clock, { context }).reason, "maxStates");
 * ```
 */
export class SearchContext {
  readonly maxStates: number;
  /** The lower of `maxDepth` and `maxDistance`, in moves. */
  readonly maxDepth: number;
  readonly maxBytes: number;
  marked = 0;
  expanded = 0;
  /** The distance that the current pass has searched, by both sides together. */
  depth = 0;
  /** The number of states that may be expanded before the next pause. */
  budget = 0;
  /** Why the current search has stopped. */
  reason: StopReason | undefined;
  /** Set with the reason `"maxBytes"`. */
  memory: MemoryShortage | undefined;
  /** Set by a search that holds objects on the JavaScript heap. */
  usesHeap = false;
  /** Whether `runWithBudget` is doing work. A table that is read later has no deadline. */
  isRunning = false;
  readonly heap: HeapMonitor = new HeapMonitor();
  /** `maxDistance` with its tolerance. */
  readonly #distanceLimit: number;
  #reservedBytes = 0;
  #nextHeapCheckTime: number;
  readonly #limits: Limits;
  readonly #parent: SearchContext | undefined;
  readonly #startTime: number;

  private constructor(limits: Limits, parent?: SearchContext) {
    this.#limits = limits;
    this.#parent = parent;
    this.#startTime = parent ? parent.#startTime : performance.now();
    this.#nextHeapCheckTime = this.#startTime + HEAP_INTERVAL_MS;
    this.#reservedBytes = parent ? parent.#reservedBytes : 0;
    this.maxStates = limits.maxStates ?? Infinity;
    const { maxDistance = Infinity } = limits;
    this.maxDepth = Math.min(limits.maxDepth ?? Infinity, Math.floor(maxDistance));
    this.#distanceLimit = maxDistance + getTolerance(maxDistance);
    this.maxBytes = limits.maxBytes ?? DEFAULT_MAX_BYTES;
  }

  /**
   * Returns the context for a search that is about to start.
   *
   * @param options A search's options.
   * @returns `options.context`, or else a new context whose clock starts now.
   * @throws {InputError} If an option is invalid, or a limit differs from that of `options.context`.
   */
  static from(options: Limits & { context?: SearchContext }): SearchContext {
    const { context } = options;
    validateOptions(options);
    if (!context) return new SearchContext(options);
    if (!(context instanceof SearchContext)) {
      throw new InputError("Cannot search: context must be a SearchContext");
    }
    for (const name of LIMIT_NAMES) {
      if (options[name] === undefined || options[name] === context.#limits[name]) continue;
      throw new InputError(`Cannot search: ${name} differs from the ${name} of options.context`);
    }
    context.reason = context.memory = undefined;
    context.depth = 0;
    return context;
  }

  /**
   * Creates a context for auxiliary work, such as a pattern table, whose states are not counted in
   * this one's statistics.
   *
   * @param limits The limits on that work's own states and depth.
   * @returns A context with the same deadline, signal and memory limit.
   */
  fork({ maxStates, maxDepth }: Pick<Limits, "maxStates" | "maxDepth"> = {}): SearchContext {
    const { maxBytes, timeoutMs, signal } = this.#limits;
    return new SearchContext({ maxStates, maxDepth, maxBytes, timeoutMs, signal }, this);
  }

  /** The reason of a search that ends at {@linkcode maxDepth}: the option that gave it. */
  get depthLimitReason(): "maxDepth" | "maxDistance" {
    return this.maxDepth < (this.#limits.maxDepth ?? Infinity) ? "maxDistance" : "maxDepth";
  }

  get progress(): Progress {
    const { marked = 0, expanded = 0 } = this.#parent?.progress ?? {};
    return { marked: marked + this.marked, expanded: expanded + this.expanded, depth: this.depth };
  }

  get stats(): Stats {
    return {
      marked: this.marked,
      expanded: this.expanded,
      ms: performance.now() - this.#startTime,
    };
  }

  /** The fields that say why the search stopped; undefined if it has not. */
  get stopCause(): { reason: StopReason; memory?: MemoryShortage } | undefined {
    const { reason, memory } = this;
    return reason && (memory ? { reason, memory } : { reason });
  }

  /** Ends the search at its next pause. Returns false, which is how work requests a pause. */
  stop(reason: StopReason, memory?: MemoryShortage): false {
    if (!this.reason) [this.reason, this.memory] = [reason, memory];
    this.budget = 0;
    return false;
  }

  /** Counts newly marked states, up to `maxStates`. Returns how many were within the limit. */
  addMarked(count: number): number {
    const allowedCount = Math.min(count, this.maxStates - this.marked);
    if (allowedCount < count) this.stop("maxStates");
    this.marked += allowedCount;
    return allowedCount;
  }

  /** Returns whether `maxDepth` allows another layer, and stops the search if not. */
  checkDepth(): boolean {
    return this.depth < this.maxDepth || this.stop(this.depthLimitReason);
  }

  /** Returns whether `maxDistance` allows `distance`, and stops the search if not. */
  checkDistance(distance: number): boolean {
    return distance <= this.#distanceLimit || this.stop("maxDistance");
  }

  /** Throws an `InputError` if `maxDepth` is set. A search with costs calls this. */
  assertNoMaxDepth(): void {
    if ((this.#limits.maxDepth ?? Infinity) === Infinity) return;
    throw new InputError(
      "Cannot search: maxDepth counts moves, but the problem has edges or cost. Use maxDistance",
    );
  }

  /** Returns whether `maxBytes` allows `byteLength`, and stops the search if not. */
  checkMemory(byteLength: number): boolean {
    return (
      byteLength + this.#reservedBytes <= this.maxBytes ||
      this.stop("maxBytes", { limit: "maxBytes" })
    );
  }

  /**
   * Counts memory that the caller holds beside its sub-searches toward `maxBytes`.
   *
   * @param byteLength The bytes that the caller is about to allocate.
   * @returns Whether `maxBytes` allows them. If not, the search has stopped.
   */
  reserveMemory(byteLength: number): boolean {
    this.#reservedBytes += byteLength;
    return this.checkMemory(0);
  }

  /** Returns whether the signal, the timeout and the heap allow more work, and stops the search if not. */
  checkInterrupts(now: number = performance.now()): boolean {
    const { signal, timeoutMs = Infinity } = this.#limits;
    if (signal?.aborted) return this.stop("aborted");
    if (now - this.#startTime >= timeoutMs) return this.stop("timeout");
    if (!this.usesHeap || now < this.#nextHeapCheckTime) return true;
    this.#nextHeapCheckTime = now + HEAP_INTERVAL_MS;
    this.heap.measure();
    return !this.heap.isNearLimit || this.stop("maxBytes", { limit: "heap" });
  }

  /** {@linkcode checkInterrupts} for work that cannot pause. `runWithBudget` catches the error. */
  throwIfInterrupted(action: string): void {
    if (!this.checkInterrupts()) throw new SearchStoppedError(action, this.stopCause!);
  }

  /** Calls `processRange` on consecutive ranges from 0 up to `count`, each within the budget. */
  *runInSlices(count: number, processRange: (from: number, to: number) => void): Work<void> {
    for (let from = 0; from < count;) {
      while (this.budget <= 0) yield;
      const to = Math.min(count, from + this.budget);
      this.budget -= to - from;
      processRange(from, to);
      from = to;
    }
  }

  /** Does `work` within the caller's budgets. Returns undefined if a limit ends it. */
  *runWithBudget<Result>(work: Work<Result>): Steps<Result | undefined> {
    const slice = new SliceSizeController(CHECK_INTERVAL_MS);
    const isInterruptible = (this.#limits.signal ?? this.#limits.timeoutMs) !== undefined;
    let sliceStartTime = 0;
    /** The states left before the clock is read again. It carries over between small budgets. */
    let sliceRemainder = 0;
    try {
      while (!this.reason) {
        let budget = yield this.progress;
        if (isInterruptible) this.checkInterrupts();
        while (budget > 0) {
          if (sliceRemainder === 0 && (isInterruptible || this.usesHeap)) {
            const now = performance.now();
            if (sliceStartTime > 0) slice.recordDuration(now - sliceStartTime);
            sliceStartTime = now;
            sliceRemainder = slice.stateCount;
            this.checkInterrupts(now);
          }
          const stateCount = Math.min(budget, sliceRemainder || 2 ** 30);
          this.budget = this.reason ? 0 : stateCount;
          this.isRunning = true;
          const { done, value } = work.next();
          if (done) return value;
          if (this.reason) break;
          sliceRemainder = Math.max(0, sliceRemainder - stateCount);
          budget -= stateCount;
        }
      }
    } catch (error) {
      if (error instanceof AllocationError) this.stop("maxBytes", { limit: error.limit });
      else if (!(error instanceof SearchStoppedError && this.reason)) throw error;
    } finally {
      this.isRunning = false;
    }
    return undefined;
  }
}
