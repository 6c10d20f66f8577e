import { loadTrace } from "../loading/load_trace.ts";
import { recordSearch } from "../worker/record_search.ts";

export const LOCK_INPUT = { target: "0202", deadends: ["0201", "0101", "0102", "1212", "2002"] };

/** Loads `file` with the page's loader. */
export function loadFile(file) {
  const options = { signal: new AbortController().signal, onProgress() {} };
  return loadTrace({ name: "run.jsonl", load: async () => file }, options);
}

/** Records a search and loads its trace, with the page's recorder and loader. */
export async function recordAndLoad(puzzle, input, strategy = "auto") {
  return await loadFile(await recordSearch({ puzzle, input, strategy }, () => {}));
}

export function createView(trace, position, moveIndex = 0) {
  return { trace, snapshotView: trace.getSnapshotView(position), moveIndex };
}
