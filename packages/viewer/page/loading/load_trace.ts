import { loadPuzzle } from "@breadthwise/puzzle-registry";
import { Player } from "@breadthwise/trace";
import { LoadedTrace } from "../model/loaded_trace.ts";
import { PuzzleAdapter } from "../model/puzzle_adapter.ts";
import { TraceIndex } from "../model/trace_index.ts";
import { getErrorMessage } from "../text/error_message.ts";
import { readEvents } from "./read_events.ts";
import type { TraceSource } from "./trace_source.ts";

/** The abort signal and progress callback of a load. */
export interface LoadOptions {
  readonly signal: AbortSignal;
  readonly onProgress: (activity: string, fraction?: number) => void;
}

/** Loads a trace. After a read error, keeps the preceding events and sets `readError`. */
export async function loadTrace(
  source: TraceSource,
  { signal, onProgress }: LoadOptions,
): Promise<LoadedTrace> {
  const { name } = source;
  onProgress(`Reading ${name}`, 0);
  const file = await source.load();
  const player = new Player();
  const traceIndex = new TraceIndex();
  let readError: string | undefined;
  try {
    for await (const events of readEvents(file, (fraction) =>
      onProgress(`Reading ${name}`, fraction),
    )) {
      signal.throwIfAborted();
      for (const event of events) {
        player.append(event);
        traceIndex.append(event);
      }
    }
  } catch (error) {
    readError = getErrorMessage(error).replace("the trace", () => name);
    if (player.length === 0) throw new Error(readError);
  }
  signal.throwIfAborted();
  const { puzzle, input } = player.start!;
  const adapter = new PuzzleAdapter(await loadPuzzle(puzzle), input);
  return new LoadedTrace({ name, file, player, traceIndex, adapter, readError });
}
