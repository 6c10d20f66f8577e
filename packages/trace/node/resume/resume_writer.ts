import { InputError } from "@breadthwise/core-search";
import type { Mode, TraceEvent } from "../../format/events.ts";
import { serializeEvent } from "../../recording/serialize_event.ts";
import { isSameEvent } from "../../replay/is_same_event.ts";
import type { TraceWriter } from "../io/trace_writer.ts";
import type { TraceLookahead } from "./trace_lookahead.ts";

const MAX_EXCERPT_LENGTH = 160;

/** `maxDepth` lowers the limit of a bounded pass. A search that stops before its first pass has limit 0. */
function hasLowerLimit(event: TraceEvent, other: TraceEvent): boolean {
  if ((event.type !== "start" && event.type !== "restart") || other.type !== event.type)
    return false;
  return (event.limit ?? Infinity) < (other.limit ?? 0);
}

/** Compares the events of a repeated search with the recorded ones, and appends those that are new. */
export class ResumeWriter {
  isReplaying = true;
  readonly #path: string;
  readonly #lookahead: TraceLookahead;
  readonly #writer: TraceWriter;
  #mode: Mode | undefined;
  /** True if the recorded states lack the `text` that the problem gives, so that new ones omit it too. */
  #omitsText = false;
  /** Set in a pass whose limit is below the recorded one. It is thrown unless the search stops. */
  #deferredError: InputError | undefined;

  constructor(path: string, lookahead: TraceLookahead, writer: TraceWriter) {
    this.#path = path;
    this.#lookahead = lookahead;
    this.#writer = writer;
  }

  appendEvent(event: TraceEvent): void {
    if (this.#deferredError) {
      if (event.type === "end" && event.status === "stopped") return;
      if (event.type === "end" || event.type === "restart") throw this.#deferredError;
      return;
    }
    if (this.#omitsText && event.type === "enqueue") event.text = undefined;
    const line = serializeEvent(event);
    if (!this.isReplaying) return this.#writer.appendLine(line);
    const lookahead = this.#lookahead;
    const recordedEvent = lookahead.nextEvent;
    if (event.type === "start") this.#mode = event.mode;
    if (recordedEvent && recordedEvent.type !== "end") {
      if (line === lookahead.nextLine) return lookahead.consumeEvent();
      if (isSameEvent(event, recordedEvent)) {
        if (recordedEvent.type === "enqueue") this.#omitsText = recordedEvent.text === undefined;
        return lookahead.consumeEvent();
      }
      // The search stopped within the recorded events, so there is nothing to append.
      if (event.type === "end" && event.status === "stopped") return;
      if (hasLowerLimit(event, recordedEvent)) {
        this.#deferredError = this.#createMismatchError(line);
        return;
      }
      if (!this.#isAlteredByMaxDepth(recordedEvent, event)) throw this.#createMismatchError(line);
    } else if (!recordedEvent && !lookahead.isAtEndOfFile) {
      throw new InputError(`Cannot resume ${this.#path}: the search exceeded the budget of a step`);
    }
    this.isReplaying = false;
    this.#writer.keptByteCount = lookahead.consumedByteCount;
    this.#writer.appendLine(line);
  }

  /** `maxDepth` lowers the limit of a bounded pass, and ends each pass of a combined search early. */
  #isAlteredByMaxDepth(recordedEvent: TraceEvent, event: TraceEvent): boolean {
    if (recordedEvent.type === "restart" && this.#mode === "combine") return true;
    return hasLowerLimit(recordedEvent, event);
  }

  #createMismatchError(line: string): InputError {
    const truncateLine = (line: string) =>
      line.length > MAX_EXCERPT_LENGTH ? `${line.slice(0, MAX_EXCERPT_LENGTH)}…` : line;
    return new InputError(
      `Cannot resume ${this.#path}: line ${this.#lookahead.consumedLineCount + 1} is ${truncateLine(this.#lookahead.nextLine!)}, but this search emits ${truncateLine(line)}. The problem must be the one that recorded ${this.#path}`,
    );
  }
}
