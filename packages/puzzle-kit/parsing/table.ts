import { formatValue, InputError } from "@breadthwise/core-search";
import { badField } from "./bad_field.ts";

/** A line of data. */
export interface Row {
  /** The line number, from 1. */
  readonly line: number;
  /** The line's text, after any label. */
  readonly text: string;
  /** The one of `Grammar.labels` that starts the line. */
  readonly label?: string;
}

/** The rules that a puzzle adds to {@linkcode readTable}. */
export interface Grammar {
  /** Whether a line without digits resembles data, and so cannot be a title. */
  readonly isData?: (text: string) => boolean;
  /** Field names that may start a line. `deadEnds` also matches `Dead ends:` and `deadends`. */
  readonly labels?: readonly string[];
  /** If set, lines that start with `#` and lines of spaces or separators are rows. */
  readonly isDrawing?: boolean;
}

const EMPTY = /^[\s,;|"]*$/;
/** A Markdown fence, or a spreadsheet's separator declaration. */
const DIRECTIVE = /^\s*(?:```\w*|"?sep=."?)[\s,;]*$/i;
/** Excludes `#5`, a `#` column and spreadsheet errors such as #N/A and #REF!. */
const COMMENT = /^\s*"?#(?![\d,;"]|[A-Z/\d]+[!?]|N\/A)/;
/** Numbers that are not values: `Level 7`, `15-puzzle`, a date or a time. */
const CAPTION_NUMBER =
  /(?<=\b(?:level|puzzle|example|case|test|board|maze|table|sheet) ?#?)\d+\b(?![ ,;\t]+\d+(?![\d/.-]))|\b\d+[- ](?=puzzle)|\b\d{4}-\d\d-\d\d|\b\d\d?[/.]\d\d?[/.]\d{4}\b|\b\d\d:\d\d(?::\d\d)?/gi;

/** A placeholder that spreadsheets and programs write for a missing value. */
export const MISSING_VALUE: RegExp = /^(?:nan|#?n\/?a|null|none|inf(?:inity)?|#\S*[!?])$/i;

/** Whether `text` has a word, and neither a number nor a placeholder for one. */
export function isTitle(text: string): boolean {
  if (!/\p{L}{3}|\p{Lo}{2}/u.test(text) || /\p{Nd}/u.test(text.replaceAll(CAPTION_NUMBER, "")))
    return false;
  return !text.split(/[\s,;|"]+/).some((cell) => MISSING_VALUE.test(cell));
}

/**
 * Splits text into lines of data. Omits empty lines, `#` comments, and titles above the first row.
 *
 * @param text The text, with any line endings.
 * @param grammar The puzzle's rules.
 * @returns Every other line, with its number.
 *
 * @example
 * ```ts
 * import { readTable } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * const rows = readTable("My board\r\n\r\nSize: 5", { labels: ["size"] });
 * assert.deepEqual(rows, [{ line: 3, text: "5", label: "size" }]);
 * ```
 */
export function readTable(text: string, { isData, labels = [], isDrawing }: Grammar = {}): Row[] {
  const names = labels.map((label) => `(${label.replaceAll(/(?=[A-Z])/g, "[ _-]?")})`).join("|");
  const labelPattern = new RegExp(`^[\\s"]*(?:${names})"?(?:\\s*[:=]|(?=[\\s,;]|$))\\s*`, "i");
  const rows: Row[] = [];
  // Splitting at a string is many times faster than at a pattern.
  const lines = text.split(text.includes("\r") ? /\r{0,2}\n|\r/ : "\n");
  for (let line = 1; line <= lines.length; line++) {
    const text = line === 1 ? lines[0].replace(/^\uFEFF/, "") : lines[line - 1];
    if (DIRECTIVE.test(text) || (!isDrawing && (EMPTY.test(text) || COMMENT.test(text)))) continue;
    const match = labels.length > 0 ? labelPattern.exec(text) : null;
    const isLabel = match && (/[:=]/.test(match[0]) || EMPTY.test(text.slice(match[0].length)));
    if (rows.length === 0 && !isLabel && (text === "" || (isTitle(text) && !isData?.(text))))
      continue;
    const label = match && labels[match.slice(1).findIndex(Boolean)];
    rows.push(label ? { line, text: text.slice(match[0].length), label } : { line, text });
  }
  return rows;
}

/**
 * Calls `readRow` for each row, and adds the row's line number and text to an `InputError`.
 *
 * @param rows Rows from {@linkcode readTable}.
 * @param readRow Parses one row.
 * @returns The results of `readRow`.
 * @throws {InputError} If `readRow` does.
 */
export function mapRows<T>(rows: readonly Row[], readRow: (row: Row, index: number) => T): T[] {
  return rows.map((row, index) => {
    try {
      return readRow(row, index);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const hint = index === 0 && /\p{L}{3} /u.test(row.text) ? "; start a comment with #" : "";
      throw new InputError(`${error.message} (line ${row.line}: ${formatValue(row.text)}${hint})`);
    }
  });
}

/**
 * Finds the column separators that `rows` have outside quotes.
 *
 * @param rows Rows from {@linkcode readTable}.
 * @returns Those of tab, semicolon, vertical bar and comma that occur, in that order.
 */
export function findSeparators(rows: readonly Row[]): string[] {
  const texts = rows.map(({ text }) => text.replaceAll(/"[^"]*"/g, "_").trim());
  return ["\t", ";", "|", ","].filter((separator) => texts.some((row) => row.includes(separator)));
}

const columnPatterns = new Map<string, RegExp>();

/**
 * Splits one line of CSV into trimmed, unquoted cells.
 *
 * @param text The line.
 * @param field The field name for the error message.
 * @param separator One character; by default, any run of whitespace.
 * @returns The cells, including empty ones.
 * @throws {InputError} If a quote is not closed at the end of its cell.
 */
export function splitColumns(text: string, field: string, separator: string = ""): string[] {
  if (!/["“]/.test(text))
    return separator ? text.split(separator).map((cell) => cell.trim()) : text.trim().split(/\s+/);
  const pattern = columnPatterns.getOrInsertComputed(separator, () => {
    const end = separator ? RegExp.escape(separator) : "\\s";
    return new RegExp(` *(?:"([^"]*(?:""[^"]*)*)" *?|“([^”]*)”|(?![ "])([^${end}]*))${end}`, "gy");
  });
  let unparsedLength = text.length + 1;
  const matches = `${text}${separator || "\t"}`.matchAll(pattern);
  const cells = Array.from(matches, ([match, quoted, curlyQuoted, bare]) => {
    unparsedLength -= match.length;
    return (quoted?.replaceAll('""', '"') ?? curlyQuoted ?? bare).trim();
  });
  if (unparsedLength > 0) throw badField(field, "a quote is not closed at the end of its cell");
  return cells;
}
