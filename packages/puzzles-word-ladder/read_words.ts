import { formatValue } from "@breadthwise/core-search";
import {
  badField,
  findSeparators,
  mapRows,
  MISSING_VALUE,
  readCells,
  readTable,
  splitColumns,
} from "@breadthwise/puzzle-kit";

/** Anything but bare words on lines of their own. */
const NON_WORD_SYNTAX = /[^\S\r\n]|[,;|"“”#`[\]{}()*+:=/]|^'/;
/** A rank, a count or a list marker. */
const NUMBER = /^(?:[-+$€£]?\p{Nd}[\p{Nd}.,:/e+%)-]*|[-*•])$/u;
const WORD_COLUMN = /^(?:words?|word[ _]?list)$/i;
const MAX_HEADER_ROWS = 5;
/** Markup attached to a word, as in `shone*4`, `pen/SM` or `cold:`. */
const ANNOTATION = /[*+(=]\d|[{}[\]"]|:$|:\d|\p{Ll}\/\p{Lu}+$|^#/u;
/** The entry count that starts a Hunspell dictionary. */
const HUNSPELL_COUNT = /^\s*\d+[ \t]*[\r\n]+(?=[^]*\/)(?![\d\s])/;

/** A title has words of different lengths, and is capitalized or says that a list follows. */
function isData(line: string): boolean {
  const words = line
    .replace(/[\s,;]*$/, "")
    .split(" ")
    .filter((word) => word && !NUMBER.test(word));
  if (words.every((word) => word.length === words[0].length) || /[,;\t|]/.test(words.join("")))
    return true;
  return !/^\W*\p{Lu}\p{Ll}|\b(words?|list)\b/u.test(line);
}

/** The strings of a JSON array, or the keys of a JSON dictionary. */
function parseJsonWords(text: string, name: string): string[] {
  let value: object;
  try {
    value = JSON.parse(text) as object;
  } catch (error) {
    throw badField(name, (error as SyntaxError).message);
  }
  const entries = Object.entries(value);
  if (entries.length === 1 && Array.isArray(entries[0][1])) value = entries[0][1] as unknown[];
  const isDictionary = entries.every(
    ([key, item]) => !NUMBER.test(key) && item && typeof item !== "object",
  );
  const words: unknown[] = Array.isArray(value)
    ? value
    : isDictionary
      ? Object.keys(value)
      : [value];
  return words.map((word) => {
    if (typeof word === "string") return word.trim().toLowerCase();
    throw badField(
      name,
      `expected an array of words or a dictionary of them, received ${formatValue(word)}`,
    );
  });
}

/** The one cell that is not a number; or a number alone. */
function selectWord(cells: readonly string[], name: string): string {
  const values = cells.filter(Boolean);
  if (values.length === 1 || values.every((cell) => cell === "-")) return values[0];
  const words = values.filter((cell) => !NUMBER.test(cell));
  if (words.length > 0 && words.slice(1).every((cell) => MISSING_VALUE.test(cell))) return words[0];
  throw badField(
    name,
    'expected one word a line; quote a phrase, or add a header with a "word" column',
  );
}

function parseWordTable(text: string, name: string): string[] {
  const isHunspell = HUNSPELL_COUNT.test(text);
  const rows = readTable(isHunspell ? text.replaceAll(/[/\t].*| \w\w:.*/g, "") : text, { isData });
  if (isHunspell) return rows.slice(1).map((row) => row.text.trim());
  if (rows.length === 1) return readCells(rows[0].text);
  const [separator] = findSeparators(rows);
  const head = mapRows(rows.slice(0, MAX_HEADER_ROWS), (row) =>
    splitColumns(row.text, name, separator),
  );
  // Single cells above a header of several columns are titles.
  const headerIndex = head.findIndex((cells) => cells.filter(Boolean).length > 1);
  const header = head[headerIndex] ?? [];
  const isHeader =
    (headerIndex === 0 || separator) &&
    !header.some((cell) => /^\d/.test(cell)) &&
    head.slice(0, headerIndex).every(([cell]) => /^\p{Lu}/u.test(cell));
  const column = isHeader ? header.findIndex((cell) => WORD_COLUMN.test(cell)) : -1;
  const body = rows.slice(column < 0 ? 0 : headerIndex + 1);
  return mapRows(body, ({ text: line }, index) => {
    const cells = splitColumns(
      line,
      name,
      line.includes(separator ?? "\n") ? separator : undefined,
    );
    if (column >= 0 && (!cells[column] || cells.slice(header.length).some(Boolean)))
      throw badField(name, "the row does not fit the header");
    const word = column < 0 ? selectWord(cells, name) : cells[column];
    if (ANNOTATION.test(word)) throw badField(name, `${formatValue(word)} is not a bare word`);
    if (
      index === body.length - 1 &&
      /^(total|sum)$/i.test(word) &&
      cells.some((cell) => NUMBER.test(cell))
    )
      throw badField(name, "the last row may be a word or a total; delete it or move it up");
    return word.replace(/^'(.+)'$/, "$1");
  }).filter((word) => word !== "-");
}

/**
 * Parses a word file: one word per line, optionally quoted or beside numbers; all words on one
 * line; a table with a `word` column; a Hunspell dictionary; or JSON.
 *
 * @param text The contents of the file.
 * @param name The source name for the error message.
 * @returns The words, trimmed and in lower case.
 * @throws {InputError} If `text` has no words, or a line is ambiguous.
 *
 * @example
 * ```ts
 * import { readWords } from "@breadthwise/puzzles-word-ladder";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(readWords("word,count\r\nCold,12\r\nwarm,7\r\n"), ["cold", "warm"]);
 * ```
 */
export function readWords(text: string, name: string = "the word list"): string[] {
  const words = /^\s*[[{]/.test(text)
    ? parseJsonWords(text.trim(), name)
    : NON_WORD_SYNTAX.test(text)
      ? parseWordTable(text, name).map((word) => word.toLowerCase())
      : (text.toLowerCase().match(/[^\r\n]+/g) ?? []);
  // A one-column header: capitalized above lower case, or of a length that no word has.
  const header = /^[\s"]*(words?)[ \t",;]*[\r\n]+[\s"]*(.)/im.exec(text.slice(0, 1000));
  if (header && header[1].toLowerCase() === words[0]) {
    const [first] = words.splice(0, 1);
    const isCapitalized = header[1] !== first && header[2] !== header[2].toUpperCase();
    if (
      !isCapitalized &&
      !words.includes(first) &&
      words.some((word) => word.length === first.length)
    )
      throw badField(
        name,
        `the first entry, ${formatValue(header[1])}, may be a header or a word; delete it or move it down`,
      );
  }
  if (words.length === 0) throw badField(name, "it has no words");
  return words;
}
