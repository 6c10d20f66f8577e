/**
 * Splits text at whitespace, commas, semicolons, vertical bars, double quotes and square brackets.
 *
 * @param text The text to split.
 * @returns The non-empty cells.
 *
 * @example
 * ```ts
 * import { readCells } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(readCells('"0201", 0101;1212'), ["0201", "0101", "1212"]);
 * ```
 */
export function readCells(text: string): string[] {
  return text.match(/[^\s,;|"“”[\]]+/g) ?? [];
}
