import type { Progress } from "@breadthwise/core-search";
import { formatCount, formatDistance } from "@breadthwise/core-search/internal";
import type { ExternalProgress } from "@breadthwise/external-search";
import { formatDuration } from "./format.ts";

const INITIAL_DELAY_MS = 500;
const UPDATE_INTERVAL_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

/** It is short, because a line that wraps in 80 columns cannot be cleared. */
function formatUsage({ statesPerSecond, memoryBytes, diskBytes }: ExternalProgress): string {
  const [rate, memory, disk] = [statesPerSecond, memoryBytes, diskBytes].map((value) =>
    value.toLocaleString("en", { notation: "compact" }).replace("B", "G"),
  );
  return `, ${rate}/s, RAM ${memory}B, disk ${disk}B`;
}

/** Writes a progress line to stderr if it is a terminal, and aborts `signal` on the first SIGINT. */
export class ProgressReporter {
  readonly #controller = new AbortController();
  readonly #startTime = performance.now();
  readonly #handleInterrupt = () => this.#controller.abort();
  readonly #distanceName: string;
  #lastUpdateMs = 0;

  /** With `isWeighted`, the distance searched is shown as a cost. */
  constructor(isWeighted = false) {
    this.#distanceName = isWeighted ? "cost" : "depth";
    process.once("SIGINT", this.#handleInterrupt);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  readonly onProgress = (progress: Progress | ExternalProgress): void => {
    const elapsedMs = performance.now() - this.#startTime;
    if (
      elapsedMs < INITIAL_DELAY_MS ||
      elapsedMs - this.#lastUpdateMs < UPDATE_INTERVAL_MS ||
      !process.stderr.isTTY
    )
      return;
    this.#lastUpdateMs = elapsedMs;
    const { depth, marked } = progress;
    const usage = "diskBytes" in progress ? formatUsage(progress) : "";
    process.stderr.write(
      `${CLEAR_LINE}${this.#distanceName} ${formatDistance(depth)}, ${formatCount(marked, "state")}, ${formatDuration(elapsedMs)}${usage}`,
    );
  };

  /** Removes the progress line, so that results can be printed. */
  clearLine(): void {
    if (this.#lastUpdateMs > 0) process.stderr.write(CLEAR_LINE);
    this.#lastUpdateMs = 0;
  }

  [Symbol.dispose](): void {
    process.off("SIGINT", this.#handleInterrupt);
    this.clearLine();
  }
}
