import { loadPuzzle } from "@breadthwise/puzzle-registry";
import { formatEvent, record } from "@breadthwise/trace";
import type { SearchRequest } from "../model/search_request.ts";

/** Limits a search in the page to about a million events. */
const SEARCH_LIMITS = { maxStates: 500_000, timeoutMs: 60_000 };
const LINES_PER_CHUNK = 2 ** 14;

/** Records a search as a trace file. `onProgress` receives the event count so far. */
export async function recordSearch(
  request: SearchRequest,
  onProgress: (eventCount: number) => void,
): Promise<Blob> {
  const puzzle = (await loadPuzzle(request.puzzle))!;
  const input = puzzle.check(request.input);
  const events = record((options) => puzzle.search(input, options), {
    ...SEARCH_LIMITS,
    strategy: request.strategy,
    mode: puzzle.combinesSearches ? "combine" : "path",
    puzzle: puzzle.name,
    input,
  });
  const chunks: string[] = [];
  const lines: string[] = [];
  for (const event of events) {
    if (lines.push(`${formatEvent(event)}\n`) < LINES_PER_CHUNK) continue;
    onProgress(chunks.push(lines.splice(0).join("")) * LINES_PER_CHUNK);
  }
  return new Blob([...chunks, lines.join("")]);
}
