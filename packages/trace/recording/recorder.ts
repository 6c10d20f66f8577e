import {
  formatState,
  formatValue,
  InputError,
  type Observer,
  type Pass,
  type Problem,
} from "@breadthwise/core-search";
import type { EndEvent, EnqueueEvent, TraceEvent, TraceHeader } from "../format/events.ts";

/** The fields that every search result has. */
export interface Outcome {
  status: EndEvent["status"];
  distance?: number;
  stats: { marked: number; expanded: number };
}

/**
 * Converts a search's observer calls into events for a listener.
 *
 * @example
 * ```ts
 * import { shortestPath } from "@breadthwise/core-search";
 * import { Recorder } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * const types: string[] = [];
 * const recorder = new Recorder<number>((event) => types.push(event.type));
 * const problem = { start: 1, goal: 1, children: (n: number) => [n + 1] };
 * recorder.end(shortestPath(problem, { observer: recorder.observer }));
 * assert.deepEqual(types, ["start", "enqueue", "meet", "end"]);
 * ```
 */
export class Recorder<State = unknown> {
  /** Pass this as the search's `observer` option. */
  readonly observer: Observer<State>;
  readonly #listener: (event: TraceEvent<State>) => unknown;
  readonly #header: TraceHeader;
  #hasStarted = false;
  #isWeighted = false;
  #distance: number | undefined;

  /**
   * @param listener Called synchronously with each event.
   * @param header The header fields of the start event.
   * @param problem If given, an enqueue event has the `text` that it prescribes for the state.
   * @throws {InputError} If `header.level` or `header.mode` is invalid.
   */
  constructor(
    listener: (event: TraceEvent<State>) => unknown,
    header: TraceHeader = {},
    problem?: Pick<Problem<State>, "formatState">,
  ) {
    const { mode = "path", level = "full", keyed, puzzle, input, fingerprint } = header;
    if (level !== "full" && level !== "layers")
      throw new InputError(
        `Cannot record: level must be full or layers, received ${formatValue(level)}`,
      );
    if (!["path", "explore", "combine"].includes(mode))
      throw new InputError(
        `Cannot record: mode must be path, explore or combine, received ${formatValue(mode)}`,
      );
    this.#listener = listener;
    this.#header = {
      ...(mode !== "path" && { mode }),
      ...(level !== "full" && { level }),
      ...(keyed && { keyed }),
      ...(puzzle !== undefined && { puzzle }),
      ...(input !== undefined && { input: omitUndefined(input) }),
      ...(fingerprint !== undefined && { fingerprint }),
    };
    this.observer = {
      start: (pass) => this.#startPass(pass),
      layerComplete: (side, depth, size) => {
        listener(
          this.#isWeighted
            ? { type: "layer-complete", side, depth, distance: depth, size }
            : { type: "layer-complete", side, depth, size },
        );
      },
      meet: (forward, backward, distance) => {
        this.#distance = distance;
        listener({ type: "meet", forward, backward, distance });
      },
    };
    if (level === "layers") return;
    this.observer.enqueue = (side, id, parent, depth, state, replacedId) => {
      const text = problem && formatState(problem, state);
      const event: EnqueueEvent<State> = this.#isWeighted
        ? { type: "enqueue", side, id, parent, depth, distance: depth, state }
        : { type: "enqueue", side, id, parent, depth, state };
      if (replacedId !== undefined) event.replaces = replacedId;
      if (text !== undefined) event.text = text;
      listener(event);
    };
    this.observer.dequeue = (side, id) => {
      listener({ type: "dequeue", side, id });
    };
  }

  /**
   * Emits the end event. The elapsed time is omitted, so that the same search writes the same
   * bytes.
   *
   * @param outcome The result of the search.
   */
  end(outcome: Outcome): void {
    if (!this.#hasStarted) this.#startPass({ strategy: "one-way" });
    const { status, stats } = outcome;
    const distance = status === "solved" ? (this.#distance ?? outcome.distance) : undefined;
    const result = { ...outcome, stats: { marked: stats.marked, expanded: stats.expanded } };
    this.#listener({
      type: "end",
      status,
      ...(distance !== undefined && { distance }),
      result: omitUndefined(result),
    });
  }

  #startPass({ weighted, ...pass }: Pass): void {
    const isWeighted = weighted === true;
    if (this.#hasStarted && isWeighted !== this.#isWeighted)
      throw new InputError("Cannot record: one trace cannot have passes with and without costs");
    this.#isWeighted = isWeighted;
    this.#distance = undefined;
    if (this.#hasStarted) this.#listener({ type: "restart", ...pass });
    else this.#listener({ type: "start", format: isWeighted ? 2 : 1, ...pass, ...this.#header });
    this.#hasStarted = true;
  }
}

/** Copies a plain object without its undefined fields. Returns any other `value` unchanged. */
function omitUndefined<Value>(value: Value): Value {
  if (value?.constructor !== Object) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(fields) as Value;
}
