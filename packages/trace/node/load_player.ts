import { Player } from "../replay/player.ts";
import { readTraceFile } from "./read_trace_file.ts";

/**
 * Loads a trace file into a player.
 *
 * @param path The trace file, plain or gzip.
 * @returns A player with every event, at position 0.
 * @throws {TraceError} If a line is malformed, or refers to a state that was not enqueued.
 * @throws {InputError} If the file cannot be read.
 *
 * @example
 * ```ts
 * import { loadPlayer, recordToFile } from "@breadthwise/trace/node";
 * import assert from "node:assert/strict";
 * import { mkdtempDisposable } from "node:fs/promises";
 * import { tmpdir } from "node:os";
 *
 * await using directory = await mkdtempDisposable(`${tmpdir()}/trace-`);
 * const path = `${directory.path}/run.jsonl.gz`;
 * await recordToFile(path, { start: 1, goal: 3, children: (n: number) => [n + 1] });
 * assert.deepEqual((await loadPlayer(path)).solution(), [1, 2, 3]);
 * ```
 */
export async function loadPlayer(path: string): Promise<Player> {
  const player = new Player();
  for await (const events of readTraceFile(path)) for (const event of events) player.append(event);
  return player;
}
