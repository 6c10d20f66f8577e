import {
  createExploration,
  createSearch,
  type Problem,
  type Search,
  type SearchOptions,
} from "@breadthwise/core-search";
import type { TraceHeader } from "../format/events.ts";
import type { Outcome } from "./recorder.ts";

/** Creates a search from options: `(options) => puzzle.search(input, options)`. */
export type SearchFactory<State, Result extends Outcome = Outcome> = (
  options: SearchOptions<State>,
) => Search<Result>;

/** Creates an exploration of `problem` if `mode` is "explore", otherwise a shortest-path search. */
export function createSearchForMode<State>(
  problem: Problem<State>,
  { mode }: TraceHeader,
  options: SearchOptions<State>,
): Search<Outcome> {
  return mode === "explore" ? createExploration(problem, options) : createSearch(problem, options);
}
