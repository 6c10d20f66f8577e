import { formatValue } from "./model/format_value.ts";
import { InputError } from "./model/input_error.ts";
import type { Problem } from "./model/problem.ts";
import { getStarts, validateProblem } from "./model/validate_problem.ts";
import { SavedIndex } from "./tables/saved_index.ts";
import { TableQueries } from "./tables/table_queries.ts";
import type { TableReader } from "./tables/table_types.ts";

/** The moves from the first start that are checked against the rules. */
const MAX_CHECKED_MOVES = 1024;

/**
 * Opens a table that `toBytes` saved. Lookups read `bytes` in place, so they must not change. Loading
 * takes one pass over them, for the checksum.
 *
 * @param problem The problem that the table was built from.
 * @param bytes The saved table.
 * @returns The table's lookups.
 * @throws {InputError} If the bytes are truncated or damaged, have a newer format, or are for another problem.
 *
 * @example
 * ```ts
 * import { distances, loadDistances } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const game = { start: 1, goal: 10, children: (n: number) => (n < 10 ? [n + 1, n * 3] : []) };
 * const table = loadDistances(game, distances(game, { from: "goals" }).toBytes());
 * assert.deepEqual(table.getHint(3), { status: "solved", distance: 2, next: 9 });
 * assert.deepEqual(table.getHint(12), { status: "unreachable" });
 * ```
 */
export function loadDistances<State>(
  problem: Problem<State>,
  bytes: Uint8Array | ArrayBuffer,
): TableReader<State> {
  validateProblem(problem);
  if (!ArrayBuffer.isView(bytes) && !(bytes instanceof ArrayBuffer))
    throw new InputError(
      `Cannot load the table: bytes must be a Uint8Array or an ArrayBuffer, not ${formatValue(bytes)}`,
    );
  const index = new SavedIndex(
    problem,
    ArrayBuffer.isView(bytes)
      ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
      : new Uint8Array(bytes),
  );
  const queries = new TableQueries(problem, index);
  // The fingerprint samples only the first states, and seldom reaches a goal.
  if (index.kind === "propagated")
    for (const start of getStarts(problem).slice(0, 1)) queries.findPath(start, MAX_CHECKED_MOVES);
  return {
    status: index.isComplete ? "complete" : "stopped",
    states: index.header.stateCount,
    deadEndCount: index.header.deadEndCount,
    distanceTo: (state) => queries.getDistance(state),
    pathTo: (state) => queries.findPath(state),
    getHint: (state) => queries.getHint(state),
    countPaths: (state) => queries.countPaths(state),
  };
}
