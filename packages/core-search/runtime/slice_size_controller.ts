const MAX_SLICE_SIZE = 2 ** 20;

/** Adjusts the number of states in a slice of work so that a slice takes about `targetMs`. */
export class SliceSizeController {
  stateCount = 1;
  readonly #targetMs: number;

  constructor(targetMs: number) {
    this.#targetMs = targetMs;
  }

  /** Records the duration of the last slice. */
  recordDuration(ms: number): void {
    if (ms > this.#targetMs) this.stateCount = Math.ceil(this.stateCount / 4);
    else if (ms < this.#targetMs / 2)
      this.stateCount = Math.min(this.stateCount * 2, MAX_SLICE_SIZE);
  }
}
