import { formatValue } from "@breadthwise/core-search";
import { getEventSchema } from "../format/event_schema.ts";
import type { StartEvent, TraceEvent } from "../format/events.ts";
import { exceedsNestingLimit } from "../format/exceeds_nesting_limit.ts";
import { MAX_FORMAT, MAX_LINE_NESTING } from "../format/limits.ts";
import { parseStateEvent } from "../format/parse_state_event.ts";
import { TraceError } from "../format/trace_error.ts";
import { decode } from "../values/decode.ts";
import { mayHaveTags } from "../values/value_json.ts";

const INVALID_JSON = Symbol();

/** Parses the lines of one trace into events, in order. Event N is line N. */
export class EventParser {
  readonly #name: string | undefined;
  #format: StartEvent["format"] = 1;
  #eventCount = 0;
  #hasEnded = false;
  #hasBlankLine = false;

  constructor(name?: string) {
    this.#name = name;
  }

  /** Returns undefined for a blank `line`, which is allowed only at the end of the trace. */
  parse(line: string): TraceEvent | undefined {
    const json = this.#parseJson(line);
    if (json !== INVALID_JSON) return this.#toEvent(json, line);
    if (line.trim() !== "") throw this.#createError(`${formatValue(line)} is not JSON`);
    this.#hasBlankLine = true;
    return undefined;
  }

  /** Parses the text after the last newline. Returns undefined if `remainder` is a truncated line. */
  finish(remainder: string): TraceEvent | undefined {
    const isTruncated =
      this.#eventCount > 0 && !this.#hasEnded && this.#parseJson(remainder) === INVALID_JSON;
    const event = isTruncated ? undefined : this.parse(remainder);
    if (this.#eventCount === 0) throw this.#createError("it is empty");
    return event;
  }

  #parseJson(line: string): unknown {
    if (exceedsNestingLimit(line))
      throw this.#createError(`the JSON nests more than ${MAX_LINE_NESTING} deep`);
    try {
      return JSON.parse(this.#eventCount === 0 ? line.replace(/^\ufeff/, "") : line);
    } catch {
      return INVALID_JSON;
    }
  }

  #toEvent(json: unknown, line: string): TraceEvent {
    if (this.#hasBlankLine) throw this.#createError("a line is blank");
    if (this.#hasEnded) throw this.#createError("there is data after the end event");
    if (this.#eventCount === 0) this.#checkFirstEvent(json);
    const event = parseStateEvent(json, this.#format) ?? this.#validateEvent(json);
    if (event.type === "start" && this.#eventCount > 0)
      throw this.#createError("there is a second start event; another pass begins with restart");
    if (event.type !== "dequeue" && mayHaveTags(line)) this.#decodeValues(event);
    this.#hasEnded = event.type === "end";
    this.#eventCount++;
    return event;
  }

  #validateEvent(json: unknown): TraceEvent {
    const parsed = getEventSchema(this.#format).safeParse(json);
    if (!parsed.success) throw this.#createSchemaError(json, parsed.error.issues[0]);
    return parsed.data;
  }

  #checkFirstEvent(json: unknown): void {
    const { type, format } = (json ?? {}) as Record<string, unknown>;
    if (type !== "start") throw this.#createError('it does not begin with {"type":"start",…}');
    if (format === 2) this.#format = format;
    if (typeof format !== "number" || format <= MAX_FORMAT) return;
    throw this.#createError(
      `it has format ${format}, and this release reads formats 1 to ${MAX_FORMAT}. Upgrade Breadthwise`,
    );
  }

  #decodeValues(event: TraceEvent): void {
    try {
      if (event.type === "enqueue") event.state = decode(event.state);
      else if (event.type === "start" && "input" in event) event.input = decode(event.input);
      else if (event.type === "end" && event.result)
        event.result = { ...(decode(event.result) as object) };
    } catch (error) {
      throw this.#createError((error as Error).message.replace(/^Cannot/, "cannot"));
    }
  }

  #createSchemaError(
    json: unknown,
    { path, message }: { path: PropertyKey[]; message: string },
  ): TraceError {
    if (path.length === 0) return this.#createError(`${formatValue(json)} is not an event`);
    const fields = json as Record<string, unknown>;
    const field = String(path[0]);
    if (fields[field] === undefined) return this.#createError(`the event has no "${field}"`);
    if (field === "type")
      return this.#createError(`${formatValue(fields.type)} is not a type of event`);
    const expected = message.replace(/^.*?: /, "");
    return this.#createError(`"${field}" cannot be ${formatValue(fields[field])}: ${expected}`);
  }

  #createError(cause: string): TraceError {
    return new TraceError(this.#eventCount + 1, cause, { name: this.#name });
  }
}
