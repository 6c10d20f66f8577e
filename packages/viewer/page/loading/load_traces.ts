import { formatValue, type Strategy } from "@breadthwise/core-search";
import { readInput } from "@breadthwise/puzzle-kit";
import { loadPuzzle } from "@breadthwise/puzzle-registry";
import type { LoadedTrace } from "../model/loaded_trace.ts";
import type { SearchRequest } from "../model/search_request.ts";
import { type LoadOptions, loadTrace } from "./load_trace.ts";
import type { TraceSource } from "./trace_source.ts";
import type { UrlState } from "./url_state.ts";

/** Creates sources that record their trace by running a search. */
export interface SearchRecorder {
  createSearchSource(request: SearchRequest, options: LoadOptions): TraceSource;
}

async function createUrlSource(
  { puzzle: name = "", input, strategy }: UrlState,
  recorder: SearchRecorder,
  options: LoadOptions,
) {
  const puzzle = await loadPuzzle(name);
  if (!puzzle) throw new Error(`Cannot search ${formatValue(name)}: there is no such puzzle`);
  const fields = input === undefined ? puzzle.sample : readInput(input, puzzle);
  return recorder.createSearchSource(
    { puzzle: name, input: fields, strategy: strategy as Strategy },
    options,
  );
}

/**
 * Loads the search that `urlState` specifies, or else `files`. With `urlState.compare`, also
 * records the other strategy.
 */
export async function loadTraces(
  urlState: UrlState,
  files: readonly TraceSource[],
  recorder: SearchRecorder,
  options: LoadOptions,
): Promise<LoadedTrace[]> {
  const sources =
    urlState.puzzle === undefined ? files : [await createUrlSource(urlState, recorder, options)];
  if (sources.length > 2) {
    throw new Error(`Cannot open ${sources.length} traces: choose one, or two to compare`);
  }
  const traces: LoadedTrace[] = [];
  for (const source of sources) traces.push(await loadTrace(source, options));
  const [{ adapter, player }] = traces;
  if (urlState.compare === undefined || traces.length > 1 || !adapter.puzzle) return traces;
  const { strategy, input } = player.start!;
  const needsOneWay = strategy === "bidirectional";
  const searchFields = { puzzle: adapter.puzzle.name, input };
  const source = recorder.createSearchSource(
    { ...searchFields, strategy: needsOneWay ? "one-way" : "bidirectional" },
    options,
  );
  const otherTrace = await loadTrace(source, options);
  return needsOneWay ? [otherTrace, ...traces] : [...traces, otherTrace];
}
