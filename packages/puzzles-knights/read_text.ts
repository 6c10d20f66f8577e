import { formatValue } from "@breadthwise/core-search";
import {
  badField,
  type Fields,
  findSeparators,
  mapRows,
  readCells,
  readInteger,
  readTable,
  splitColumns,
} from "@breadthwise/puzzle-kit";
import { CHESS_NOTATION } from "./squares.ts";

const NUMBER = /^[-−+]?\d/;
/** A header with the columns x and y, in either order. */
const HEADER = /^(?=.*\bx\b)(?=.*\by\b)/i;
const IDENTIFIER_COLUMN = /^(|#|id|index|no\.?|name|knight|notes?|remarks?|comments?)$/;

const splitCells = (text: string) => readCells(text.replaceAll(/[()/']/g, " "));

/** `8`, or extents such as `5x9`. */
export function readSize(text: string): number | number[] {
  const sides = readCells(text.replaceAll(/[x×]/gi, " ")).map((side) => readInteger(side, "size"));
  return sides.length === 1 ? sides[0] : sides;
}

/** Squares in chess notation, or as pairs of numbers. */
export function readSquares(text: string, field: string): (string | number[])[] {
  const cells = splitCells(text);
  const squares = [];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (CHESS_NOTATION.test(cell)) squares.push(cell);
    else if (NUMBER.test(cell) && NUMBER.test(cells[index + 1] ?? "")) {
      squares.push([readInteger(cell, field), readInteger(cells[++index], field)]);
    } else
      throw badField(field, `expected a square such as 0,0 or a1, received ${formatValue(cell)}`);
  }
  return squares;
}

/** Returns a function that selects x and y from a row under `header`. */
function readHeader(header: string, separator: string | undefined): (text: string) => string {
  const names = splitColumns(header.toLowerCase(), "knights", separator);
  const columns = [names.indexOf("x"), names.indexOf("y")];
  const unknownName = names.find(
    (name, column) => !columns.includes(column) && !IDENTIFIER_COLUMN.test(name),
  );
  if (unknownName !== undefined)
    throw badField(
      "knights",
      `expected the columns x, y and id, received ${formatValue(unknownName)}`,
    );
  return (text) => {
    const cells = splitColumns(text, "knights", separator);
    const pair = columns.map((column) => cells[column] ?? "");
    if (cells.slice(names.length).some(Boolean))
      throw badField("knights", "the row has more cells than the header");
    return pair.map((cell) => readInteger(cell, "knights")).join();
  };
}

/** The knights' squares. A label selects the field, and a header the order of x and y. */
export function readText(text: string): Fields {
  const rows = readTable(text.normalize("NFKC"), {
    labels: ["knights", "size", "blocked", "piece"],
    isData: (line) => HEADER.test(line) || /\b(size|blocked|piece|horses?)\b/i.test(line),
  });
  const fields: Fields = {};
  let field = "knights";
  let selectPair: ((text: string) => string) | undefined;
  mapRows(rows, (row) => {
    const { label, text } = row;
    if (label === "size" || label === "piece") {
      if (label in fields) throw badField(label, "it is given twice");
      fields[label] = label === "size" ? readSize(text) : splitCells(text).join(" ").toLowerCase();
    } else if (HEADER.test(text)) {
      field = label ?? field;
      selectPair = readHeader(text, findSeparators([row])[0]);
    } else {
      field = label ?? field;
      const pairs = selectPair && !label ? selectPair(text) : text;
      if (
        rows.length > 1 &&
        /\d"?([,;\t ])\s*"?\d+"?\1\s*"?\d/.test(pairs.replaceAll(/[a-z]+\d+/gi, "_"))
      )
        throw badField(field, "the row may be squares or columns; write 0,0 1,4 or add a header");
      const squares = (fields[field] ??= []) as unknown[];
      for (const square of readSquares(pairs, field)) squares.push(square);
    }
  });
  return fields;
}
