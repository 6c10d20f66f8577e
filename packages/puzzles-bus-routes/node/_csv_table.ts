import { formatValue, type InputError } from "@breadthwise/core-search";
import { badField, unreadableFile } from "@breadthwise/puzzle-kit";
import { readTextChunks } from "@breadthwise/puzzle-kit/node";
import { CsvError, type Options, parse } from "csv-parse";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Archive } from "./_archive.ts";

const MAX_ROWS = 100_000_000;

// `relax_quotes` keeps a value with undoubled quotes as it is written; `rtrim` would reject it.
const CSV_OPTIONS: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  ltrim: true,
  relax_quotes: true,
  relax_column_count: true,
  max_record_size: 2 ** 20,
};

/** Thrown for an invalid record. `readTable` adds the file path and the line number. */
export class RowError extends Error {}

/** Removes trailing white space, which after a closing quote also leaves the quotes in the value. */
function trimValue(value: string): string {
  const trimmed = value.trimEnd();
  return trimmed === value ? value : trimmed.replace(/^"([^"]*)"$/, "$1");
}

/** Returns the line breaks in a record's quoted values. Throws if an unclosed quote has joined rows. */
function countLineBreaks(cells: readonly string[], columnCount: number): number {
  let count = 0;
  for (const cell of cells) {
    if (!cell.includes("\n") && !cell.includes("\r")) continue;
    count += cell.split(/\r\n|\n|\r/).length - 1;
    if (cell.split(",").length >= columnCount || cells.length !== columnCount) {
      throw new RowError(
        `the quotes in ${formatValue(cell)} are unclosed, so it spans several rows`,
      );
    }
  }
  return count;
}

/** A file of a feed, and the columns to take from it. */
export interface Table {
  readonly name: string;
  readonly required: readonly string[];
  readonly optional?: readonly string[];
  /** Set if the file may be absent or empty. */
  readonly isOptional?: boolean;
}

export function createLineError(
  archive: Archive,
  { name }: Table,
  lineNumber: number,
  cause: string,
): InputError {
  return badField(`${join(archive.path, name)}, line ${lineNumber}`, cause);
}

function findColumnIndexes(
  header: readonly string[],
  { required, optional = [] }: Table,
): number[] {
  const names = header.map((name) => name.trim().toLowerCase());
  const missing = required.find((name) => !names.includes(name));
  if (missing !== undefined) {
    const rule = "a GTFS file starts with its column names, between commas";
    throw new RowError(
      `there is no column ${missing} in ${formatValue(header.join(","))} (${rule})`,
    );
  }
  return [...required, ...optional].map((name) => {
    const index = names.indexOf(name);
    if (index !== names.lastIndexOf(name)) throw new RowError(`the column ${name} appears twice`);
    return index;
  });
}

/** Streams a file's rows to `onRow`: the required values, then the optional ones, with `""` for none. */
export async function readTable(
  archive: Archive,
  table: Table,
  onRow: (values: string[], lineNumber: number) => void,
): Promise<void> {
  if (!archive.has(table.name)) {
    if (table.isOptional) return;
    throw badField(archive.path, `the feed has no ${table.name}`);
  }
  const path = join(archive.path, table.name);
  let columnIndexes: number[] | undefined;
  let columnCount = 0;
  let lineNumber = 1;
  const addRecord = (record: string[]): undefined => {
    const lineCount = 1 + countLineBreaks(record, columnCount);
    const cells = record.map(trimValue);
    if (lineNumber > MAX_ROWS) throw new RowError(`a file is limited to ${MAX_ROWS} rows`);
    if (columnIndexes && cells.length > columnCount && cells.slice(columnCount).some(Boolean)) {
      throw new RowError(
        `it has ${cells.length} values for ${columnCount} columns in ${formatValue(cells.join(","))}; quote those with commas, and double the quotes inside them`,
      );
    }
    if (cells.some(Boolean)) {
      if (columnIndexes)
        onRow(
          columnIndexes.map((column) => (column < 0 ? "" : (cells[column] ?? ""))),
          lineNumber,
        );
      else [columnIndexes, columnCount] = [findColumnIndexes(cells, table), cells.length];
    }
    lineNumber += lineCount;
  };
  try {
    const chunks = readTextChunks(path, {
      bytes: archive.readBytes(table.name),
      encoding: archive.encoding,
    });
    await pipeline(chunks, parse({ ...CSV_OPTIONS, on_record: addRecord }));
  } catch (error) {
    if (error instanceof RowError) throw createLineError(archive, table, lineNumber, error.message);
    if (!(error instanceof CsvError)) throw unreadableFile(path, error);
    const cause =
      error.code === "CSV_QUOTE_NOT_CLOSED" ? "the quotes in this row are unclosed" : error.message;
    throw createLineError(archive, table, lineNumber, cause);
  }
  if (!columnIndexes && !table.isOptional) throw badField(path, "it is empty");
}
