import type { TraceEvent } from "../format/events.ts";

/** The sizes of the complete layers of one pass. */
export interface PassLayers {
  readonly forward: number[];
  readonly backward: number[];
  /** Format 2: the distance of each layer. */
  readonly distances?: { readonly forward: number[]; readonly backward: number[] };
}

/** Events in batches, as `readTrace` yields them. */
export type EventBatches = AsyncIterable<readonly TraceEvent[]> | Iterable<readonly TraceEvent[]>;

/** Reads the events of one trace in order, and collects its layer sizes. */
export class EventCursor implements AsyncDisposable {
  eventCount = 0;
  readonly layers: PassLayers[] = [];
  readonly #batches: AsyncGenerator<readonly TraceEvent[], void>;
  #batch: readonly TraceEvent[] = [];
  #index = 0;
  #isDone = false;
  #isWeighted = false;

  constructor(batches: EventBatches) {
    this.#batches = (async function* () {
      yield* batches;
    })();
  }

  get needsRefill(): boolean {
    return this.#index === this.#batch.length && !this.#isDone;
  }

  async refill(): Promise<void> {
    const { done = false, value } = await this.#batches.next();
    [this.#batch, this.#index, this.#isDone] = [value ?? [], 0, done];
  }

  readEvent(): TraceEvent | undefined {
    if (this.#isDone) return undefined;
    const event = this.#batch[this.#index++];
    this.eventCount++;
    if (event.type === "start") this.#isWeighted = event.format === 2;
    if (event.type === "start" || event.type === "restart") {
      const distances = { forward: [], backward: [] };
      this.layers.push({ forward: [], backward: [], ...(this.#isWeighted && { distances }) });
    } else if (event.type === "layer-complete") {
      const layers = this.layers.at(-1);
      layers?.[event.side].push(event.size);
      layers?.distances?.[event.side].push(event.depth);
    }
    return event;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#batches.return();
  }
}
