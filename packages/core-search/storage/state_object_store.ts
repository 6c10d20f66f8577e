import { SizeEstimator } from "./size_estimator.ts";

/** States are stored and freed in pages of 2^PAGE_BITS ids. */
const PAGE_BITS = 8;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
/** One state's size is estimated for each this many bytes stored. */
const BYTES_PER_ESTIMATE = 2 ** 17;

class Page {
  readonly states: unknown[] = new Array(PAGE_MASK + 1);
  count = 0;
  byteLength = 0;
}

/** State objects by id, on the JavaScript heap, with an estimate of their size. */
export class StateObjectStore<State> {
  byteLength = 0;
  /** The latest estimate of one state's size. */
  stateByteLength = 0;
  #estimator: SizeEstimator | undefined;
  #pages: (Page | undefined)[] = [];
  #bytesUntilEstimate = 0;

  /** Whether states hold more than the estimate can see. */
  get hasOpaqueStates(): boolean {
    return this.#estimator?.hasSeenOpaque ?? false;
  }

  get(id: number): State {
    return this.#pages[id >> PAGE_BITS]!.states[id & PAGE_MASK] as State;
  }

  /** Stores `states[indexes[n]]` at the id `from + n`, up to `to`. Those ids must be free. */
  setAll(from: number, to: number, states: readonly State[], indexes: ArrayLike<number>): void {
    for (let id = from; id < to;) {
      if (this.#bytesUntilEstimate <= 0) this.#updateEstimate(states[indexes[id - from]]);
      const maxCount = Math.max(1, Math.ceil(this.#bytesUntilEstimate / this.stateByteLength));
      const end = Math.min(to, (id | PAGE_MASK) + 1, id + maxCount);
      const page = (this.#pages[id >> PAGE_BITS] ??= new Page());
      const byteLength = (end - id) * this.stateByteLength;
      page.count += end - id;
      page.byteLength += byteLength;
      this.byteLength += byteLength;
      this.#bytesUntilEstimate -= byteLength;
      for (const pageStates = page.states; id < end; id++)
        pageStates[id & PAGE_MASK] = states[indexes[id - from]];
    }
  }

  /** Stores a state at a free id. */
  add(id: number, state: State): void {
    if (this.#bytesUntilEstimate <= 0) this.#updateEstimate(state);
    const pages = this.#pages;
    // An array with a long gap would become a dictionary.
    while (pages.length <= id >> PAGE_BITS) pages.push(undefined);
    const page = (pages[id >> PAGE_BITS] ??= new Page());
    const byteLength = this.stateByteLength;
    page.count++;
    page.byteLength += byteLength;
    this.byteLength += byteLength;
    this.#bytesUntilEstimate -= byteLength;
    page.states[id & PAGE_MASK] = state;
  }

  /** Stores a state in place of the one at `id`. */
  replace(id: number, state: State): void {
    this.#pages[id >> PAGE_BITS]!.states[id & PAGE_MASK] = state;
  }

  /** Frees one stored state. */
  delete(id: number): void {
    const page = this.#pages[id >> PAGE_BITS]!;
    const byteLength =
      --page.count === 0 ? page.byteLength : Math.min(page.byteLength, this.stateByteLength);
    page.byteLength -= byteLength;
    this.byteLength -= byteLength;
    page.states[id & PAGE_MASK] = 0;
    if (page.count === 0) this.#pages[id >> PAGE_BITS] = undefined;
  }

  /** Frees the states from `from` up to `to`, which must all be stored. */
  deleteRange(from: number, to: number): void {
    while (from < to) {
      const page = this.#pages[from >> PAGE_BITS]!;
      const end = Math.min(to, (from | PAGE_MASK) + 1);
      const byteLength = Math.floor((page.byteLength * (end - from)) / page.count);
      page.count -= end - from;
      page.byteLength -= byteLength;
      this.byteLength -= byteLength;
      if (page.count === 0) this.#pages[from >> PAGE_BITS] = undefined;
      else for (let id = from; id < end; id++) page.states[id & PAGE_MASK] = 0;
      from = end;
    }
  }

  clear(): void {
    this.#pages = new Array<undefined>(this.#pages.length).fill(undefined);
    this.byteLength = 0;
  }

  /** The first state's size includes what all states share, so the second is estimated too. */
  #updateEstimate(state: State): void {
    const isFirst = this.#estimator === undefined;
    this.stateByteLength = Math.ceil(
      (this.#estimator ??= new SizeEstimator()).estimateBytes(state),
    );
    this.#bytesUntilEstimate = isFirst ? 0 : BYTES_PER_ESTIMATE;
  }
}
