import { SliceSizeController } from "./slice_size_controller.ts";
import { InputError } from "../model/input_error.ts";
import { formatValue } from "../model/format_value.ts";
import type { Progress } from "../model/results.ts";

/** Work that pauses to report progress, and is resumed with a budget of states to expand. */
export type Steps<Result> = Generator<Progress, Result, number>;

/** How long `finishAsync` blocks the event loop, and how often it reads the clock. */
const TURN_MS = 4;
const STEP_MS = 1;

/** Lets timers, input and rendering run. A message is not delayed as nested timers are. */
function yieldToEventLoop(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", () => resolve(port1.close()));
    port1.start();
    port2.postMessage(undefined);
  });
}

/**
 * A search that the caller advances. To build one from others, `yield*` them in a generator.
 *
 * @example
 * ```ts
 * import { createSearch, Search } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const children = (n: number) => [n + 1, n * 2];
 * function* viaTen() {
 *   const first = yield* createSearch({ start: 1, goal: 10, children });
 *   const second = yield* createSearch({ start: 10, goal: 21, children });
 *   return [first.status, second.status];
 * }
 * assert.deepEqual(new Search(viaTen()).finish(), ["solved", "solved"]);
 * ```
 */
export class Search<Result extends object> {
  readonly #steps: Steps<Result>;
  #last: IteratorResult<Progress, Result>;

  /** Runs `steps` up to its first pause, so that an invalid problem throws at once. */
  constructor(steps: Steps<Result>) {
    this.#steps = steps;
    this.#last = steps.next();
  }

  /** How far the search has come; undefined once it has ended. */
  get progress(): Progress | undefined {
    return this.#last.done ? undefined : this.#last.value;
  }

  /**
   * Advances the search.
   *
   * @param budget The maximum number of states to expand.
   * @returns The result, if the search has ended.
   * @throws {InputError} If `budget` is below 1.
   */
  step(budget: number = 1024): Result | undefined {
    if (!(budget >= 1)) {
      throw new InputError(`Cannot step: the budget must be 1 or more, not ${formatValue(budget)}`);
    }
    if (!this.#last.done) this.#last = this.#steps.next(Math.floor(budget));
    if (!this.#last.done) return undefined;
    if (this.#last.value === undefined)
      throw new Error("Cannot step: the search has already failed");
    return this.#last.value;
  }

  /** Runs to the end. */
  finish(): Result {
    for (;;) {
      const result = this.step(Infinity);
      if (result) return result;
    }
  }

  /** Runs to the end, a few milliseconds at a time. `onTurn` is awaited between turns. */
  async finishAsync(onTurn?: (progress: Progress) => unknown): Promise<Result> {
    const slice = new SliceSizeController(STEP_MS);
    for (;;) {
      const startTime = performance.now();
      for (let now = startTime; now - startTime < TURN_MS;) {
        const before = now;
        const result = this.step(slice.stateCount);
        if (result) return result;
        now = performance.now();
        slice.recordDuration(now - before);
      }
      await onTurn?.(this.progress!);
      await yieldToEventLoop();
    }
  }

  *[Symbol.iterator](): Steps<Result> {
    while (!this.#last.done) this.step(yield this.#last.value);
    return this.#last.value;
  }
}
