import type { TraceEvent } from "../../format/events.ts";
import { LineSplitter } from "../../format/line_splitter.ts";
import { EventParser } from "../../replay/event_parser.ts";
import { isPrimitive } from "../../values/is_same_value.ts";
import { hasInstance } from "../../values/value_json.ts";
import { readBytes } from "../io/read_bytes.ts";

/** `refill` reads until this many dequeue events are buffered. */
const MIN_BUFFERED_DEQUEUES = 512;

/**
 * A sliding window over the complete lines of an unfinished trace, which a search reads
 * synchronously.
 */
export class TraceLookahead {
  /** The number of lines consumed so far, and their length in bytes. */
  consumedLineCount = 0;
  consumedByteCount = 0;
  /** The number of dequeue events in the window. */
  dequeueCount = 0;
  /** Whether the window reaches the end of the file. */
  isAtEndOfFile = false;
  readonly #chunks: AsyncGenerator<Uint8Array, void>;
  readonly #splitter: LineSplitter;
  readonly #parser: EventParser;
  #lines: string[] = [];
  #events: TraceEvent[] = [];
  #index = 0;

  constructor(path: string) {
    this.#chunks = readBytes(path);
    this.#splitter = new LineSplitter(path);
    this.#parser = new EventParser(path);
  }

  get nextEvent(): TraceEvent | undefined {
    return this.#events[this.#index];
  }

  get nextLine(): string | undefined {
    return this.#lines[this.#index];
  }

  async refill(): Promise<void> {
    this.#lines = this.#lines.slice(this.#index);
    this.#events = this.#events.slice(this.#index);
    this.#index = 0;
    while (!this.isAtEndOfFile && this.dequeueCount < MIN_BUFFERED_DEQUEUES) {
      const { value: chunk } = await this.#chunks.next();
      if (chunk) for (const lines of this.#splitter.push(chunk)) this.#appendLines(lines);
      else {
        // A last line without a newline is discarded, but must be a valid or truncated event.
        this.#parser.finish(this.#splitter.finish());
        this.isAtEndOfFile = true;
      }
    }
  }

  consumeEvent(): void {
    if (this.#events[this.#index].type === "dequeue") this.dequeueCount--;
    this.consumedByteCount += Buffer.byteLength(this.#lines[this.#index++]) + 1;
    this.consumedLineCount++;
  }

  /**
   * Returns the states that the last consumed dequeue enqueued, or undefined if the expansion may
   * be truncated or contains a class instance. Unless `allowsObjects`, each must be a primitive.
   */
  peekChildren(allowsObjects: boolean): unknown[] | undefined {
    const states = [];
    for (let index = this.#index; index < this.#events.length; index++) {
      const event = this.#events[index];
      if (event.type !== "enqueue") return event.type === "end" ? undefined : states;
      if (allowsObjects ? hasInstance(this.#lines[index]) : !isPrimitive(event.state))
        return undefined;
      states.push(event.state);
    }
    return undefined;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#chunks.return();
  }

  #appendLines(lines: readonly string[]): void {
    for (const line of lines) {
      const event = this.#parser.parse(line);
      if (!event) continue;
      if (event.type === "dequeue") this.dequeueCount++;
      this.#lines.push(line);
      this.#events.push(event);
    }
  }
}
