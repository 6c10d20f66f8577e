import { InputError } from "@breadthwise/core-search";
import { formatPosthocLines } from "./export/posthoc_document.ts";
import type { Player } from "./replay/player.ts";

/**
 * Converts a trace to a JSON document for Posthoc, the search-trace visualiser.
 *
 * @param player A player with the trace's events.
 * @returns The lines of the document. Posthoc requires a file name that ends in `.trace.json`.
 * @throws {InputError} If the trace is empty or its level is `"layers"`.
 *
 * @example
 * ```ts
 * import { Player, record, toPosthoc } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * const player = new Player(record({ start: 1, goal: 2, children: (n: number) => [n + 1] }));
 * assert.equal(JSON.parse([...toPosthoc(player)].join("\n")).events[0].type, "source");
 * ```
 */
export function toPosthoc(player: Player): Generator<string, void> {
  if (player.start && player.start.level !== "layers") return formatPosthocLines(player);
  throw new InputError("Cannot export the trace: it has no states. Record it at level full");
}
