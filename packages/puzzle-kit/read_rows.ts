import { formatValue } from "@breadthwise/core-search";
import { badField } from "./parsing/bad_field.ts";
import { parsePlainRows } from "./parsing/plain_rows.ts";
import { mapRows, readTable } from "./parsing/table.ts";
import { readCells } from "./read_cells.ts";
import { readInteger } from "./read_integer.ts";

/** The options of {@linkcode readRows}. */
export interface RowOptions {
  /** The values of non-numeric cells. */
  readonly aliases?: ReadonlyMap<string, number>;
  /** Replaces `readCells`. */
  readonly splitRow?: (text: string) => string[];
  /** Returns the cause if a row does not fit the first one. */
  readonly findRowError?: (row: number[], firstRow: number[]) => string | undefined;
}

/** Finds digits that may be one number or two, given the other separators in `text`. */
function findAmbiguousNumber(text: string): string | undefined {
  if (/\d"?; *"?[\d-]/.test(text)) return /\d{1,20}[, \u00a0\u202f]\d{1,20}/.exec(text)?.[0];
  const pattern = /\d[ \t]+\d/.test(text) ? /\d{1,3},\d{3}\b/ : /"\d+(,\d+|([, ]\d{3})+)"/;
  return (pattern.exec(text) ?? /\d{1,3}[\u00a0\u202f]\d{3}\b/.exec(text))?.[0];
}

/**
 * Parses rows of integers, which end at a newline or `/`. Skips empty rows, `#` comments and titles
 * above the first row.
 *
 * @param text The text to parse.
 * @param field The field name for the error message.
 * @param options The puzzle's rules for cells and rows.
 * @returns The rows, which may differ in length.
 * @throws {InputError} If a cell is neither a safe integer nor an alias.
 *
 * @example
 * ```ts
 * import { readRows } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * const rows = readRows("My board\r\n1;2 / 3;_", "board", { aliases: new Map([["_", 0]]) });
 * assert.deepEqual(rows, [[1, 2], [3, 0]]);
 * ```
 */
export function readRows(
  text: string,
  field: string,
  { aliases, splitRow, findRowError }: RowOptions = {},
): number[][] {
  const plainRows = splitRow ? undefined : parsePlainRows(text);
  if (plainRows && !plainRows.some((row) => findRowError?.(row, plainRows[0]))) return plainRows;
  const rows: number[][] = [];
  const isData = (line: string) =>
    readCells(line).some((cell) => aliases?.has(cell) && cell !== "-");
  mapRows(readTable(text, { isData }), ({ text: line }) => {
    const ambiguousNumber = findAmbiguousNumber(line);
    if (ambiguousNumber)
      throw badField(
        field,
        `${formatValue(ambiguousNumber)} is ambiguous: it may be one number or two; use one separator, and none in a number`,
      );
    for (const cells of line.split("/").map(splitRow ?? readCells)) {
      if (cells.length === 0) continue;
      const location = `${field}, row ${rows.length + 1}`;
      const row = cells.map((cell) => aliases?.get(cell) ?? readInteger(cell, location));
      const cause = findRowError?.(row, rows[0] ?? row);
      if (cause) throw badField(location, cause);
      rows.push(row);
    }
  });
  return rows;
}
