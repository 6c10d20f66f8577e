import type { Problem } from "@breadthwise/core-search";
import type { TraceEvent } from "./format/events.ts";
import { type RecordOptions, splitRecordOptions } from "./recording/record_options.ts";
import { type Outcome, Recorder } from "./recording/recorder.ts";
import { createSearchForMode, type SearchFactory } from "./recording/search_factory.ts";

/** The maximum expansions per step. The budget doubles from 1, so that reading few events is cheap. */
const MAX_STEP_BUDGET = 256;

/**
 * Runs a search lazily, as its events are consumed.
 *
 * @param source A problem, or a function that starts a search.
 * @param options The header fields and the search options.
 * @returns A generator of the events, whose return value is the result of the search.
 * @throws {InputError} During iteration, if `source` or an option is invalid.
 *
 * @example
 * ```ts
 * import { record } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * const infinite = { start: 0, children: (n: number) => [n + 1] };
 * const types = record(infinite, { mode: "explore" }).map((event) => event.type);
 * assert.deepEqual([...types.take(4)], ["start", "enqueue", "layer-complete", "dequeue"]);
 * ```
 */
export function* record<State, Result extends Outcome = Outcome>(
  source: Problem<State> | SearchFactory<State, Result>,
  options: RecordOptions = {},
): Generator<TraceEvent<State>, Result, undefined> {
  const { header, limits, problem } = splitRecordOptions(source, options);
  const events: TraceEvent<State>[] = [];
  const recorder = new Recorder<State>((event) => events.push(event), header, problem);
  const searchOptions = { ...limits, observer: recorder.observer };
  const search =
    typeof source === "function"
      ? source(searchOptions)
      : createSearchForMode(source, header, searchOptions);
  for (let budget = 1; ; budget = Math.min(2 * budget, MAX_STEP_BUDGET)) {
    const result = search.step(budget);
    if (result) recorder.end(result);
    yield* events.splice(0);
    if (result) return result as Result;
  }
}
