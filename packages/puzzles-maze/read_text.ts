import { formatValue } from "@breadthwise/core-search";
import {
  badField,
  type Fields,
  mapRows,
  readTable,
  type Row,
  splitColumns,
} from "@breadthwise/puzzle-kit";

const MAP_HEADER =
  /^\s*type\s+\w+\s+(height|width)\s+(\d+)\s+(?!\1)(?:height|width)\s+(\d+)\s+map(?!\S)/i;
/** `ROWS COLUMNS` or one side. Excludes a row of 0s and 1s. */
const SIZE_LINE = /^(?=.*(?:[2-9]|1[01][ ,;\tx×]))\s*(\d+)(?:[ ,;\tx×]+(\d+))?[\s,;]*$/;

const isBlank = (text: string) => !/\S/.test(text);

/** A title has three letters that are not squares, and is mostly letters, as no mistyped row is. */
function isData(line: string): boolean {
  const symbols = line.slice(0, 200).replaceAll(/[\s,;"]/g, "");
  const letters = symbols.match(/(?![SG])\p{L}/gu) ?? [];
  return (
    /^.?[,;\t].?[,;\t]/.test(line) ||
    new Set(letters).size < 3 ||
    letters.length < symbols.length / 2
  );
}

/** Validates the symbols and the length of each row, with its line number. */
function checkRows(rows: readonly Row[], texts: readonly string[]): string[] {
  return mapRows(rows, (_, index) => {
    const [symbol] = /[^#@. SG\d]/.exec(texts[index]) ?? [];
    if (symbol)
      throw badField(
        "grid",
        `${formatValue(symbol)} is not a wall (#), floor (. or a space), a digit, S or G`,
      );
    if (texts[index].length === texts[0].length) return texts[index];
    throw badField(
      "grid",
      `row ${index + 1} has length ${texts[index].length}, but row 1 has ${texts[0].length}`,
    );
  });
}

/** MovingAI's terrain: trees, water and O are walls; ground (G) and swamp (S) are floor. */
function readMap(text: string, [header, firstName, first, second]: RegExpExecArray): string[] {
  const sizes = [Number(first), Number(second)];
  const [height, width] = firstName.toLowerCase() === "height" ? sizes : sizes.reverse();
  const body = header.replaceAll(/[^\r\n]/g, "") + text.slice(header.length);
  const rows = readTable(body, { isDrawing: true, isData: () => true }).filter(
    (row) => !isBlank(row.text),
  );
  const texts = rows.map((row) =>
    row.text.trim().replaceAll(/[TWO]/gi, "@").replaceAll(/[GS]/gi, "."),
  );
  mapRows(rows, (_, index) => {
    const [digit] = /\d/.exec(texts[index]) ?? [];
    if (digit) throw badField("the map", `${formatValue(digit)} is not MovingAI terrain`);
  });
  if (texts.length === height && texts[0]?.length === width) return checkRows(rows, texts);
  const actualSize = `${texts.length} rows of ${texts[0]?.length ?? 0}`;
  throw badField("the map", `its header says ${height} rows of ${width}, but it has ${actualSize}`);
}

/**
 * Translates other notations. One applies only if the drawing has no symbol that it replaces. Digits
 * are left to `parseGrid`, since they may be costs, unless the walls are drawn.
 */
function createTranslator(rows: readonly Row[]): (text: string) => string {
  const hasAny = (symbols: string) =>
    Array.from(symbols).some((symbol) => rows.some(({ text }) => text.includes(symbol)));
  if (!rows.some(({ text }) => /[^#@. SG\d]/.test(text))) return (text) => text;
  const symbols: Record<string, string> = {
    "█": "#",
    ...(!hasAny("#@.") && hasAny("█+") && { 0: ".", 1: "#" }),
    ...(!hasAny("#@") && hasAny("+") && { "+": "#", "-": "#", "|": "#" }),
    ...(!hasAny("S") && { s: "S" }),
    ...(!hasAny("G") && { g: "G" }),
    ...(!hasAny("Gg") && { E: "G" }),
    ...(!hasAny("SGE") && { A: "S", B: "G" }),
  };
  return (text) => text.replaceAll(/[^#@. SG]/g, (symbol) => symbols[symbol] ?? symbol);
}

/** Converts a spreadsheet's row to a drawn one: an empty cell becomes a space. */
function joinCells(text: string, separator: string): string {
  const cells = splitColumns(text, "grid", separator).map((cell) =>
    cell.length > 1 && /^\d\.0+$/.test(cell) ? cell[0] : cell,
  );
  const longCell = cells.find((cell) => cell.length > 1);
  // A whole row may be in the first cell, unless trimming could have removed floor.
  if (longCell !== undefined && (cells.slice(1).some(Boolean) || /^"? | "?[,;\t]*$/.test(text)))
    throw badField("grid", `expected one square a cell, received ${formatValue(longCell)}`);
  return text === "" ? "" : cells.map((cell) => cell || " ").join("");
}

/** Where dots or digits are the floor, returns the rows without indentation or spaces between all squares. */
function stripSpacing(texts: readonly string[], canBeSpaced: boolean): string[] | undefined {
  const rows = texts.map((text) => text.trim());
  const indents = new Set(texts.map((text) => text.search(/\S/)));
  if (indents.size > 1 || !rows.some((row) => /[.02-9]/.test(row))) return undefined;
  if (!rows.some((row) => row.includes(" ")))
    return texts.some((text) => text.length !== texts[0].length) ||
      rows.every((row) => row.length === rows[0].length)
      ? rows
      : undefined;
  const isSpaced = canBeSpaced && rows.every((row) => !/\S\S|\s\s/.test(row));
  return isSpaced ? rows.map((row) => row.replaceAll(" ", "")) : undefined;
}

/** Where spaces are floor, restores those that an editor stripped from the ends of lines. */
function padRows(rows: readonly Row[]): string[] {
  const isRectangle = rows.every(({ text }) => text.length === rows[0].text.length);
  const width = rows.reduce((max, { text }) => Math.max(max, text.trimEnd().length), 0);
  const isWalled = rows.every(({ text }) => /[#@1]/.test(text[width - 1] ?? ""));
  const hasSpaces = rows.some(({ text }) => text.includes(" "));
  return mapRows(rows, ({ text }) => {
    if (isRectangle) return text;
    if (isBlank(text) && text.length < width)
      throw badField("grid", "a blank line may be a row of floor; fill it with dots or delete it");
    if (text.length > width && !isWalled)
      throw badField("grid", "trailing spaces may be floor; write them as dots or delete them");
    return hasSpaces ? text.slice(0, width).padEnd(width) : text;
  });
}

function readDrawing(lines: readonly Row[]): string[] {
  const separator = [";", ",", "\t"].find((symbol) =>
    lines.some(({ text }) => text.includes(symbol) && text.trim().includes(symbol)),
  );
  const translate = createTranslator(lines);
  const rows = mapRows(lines, ({ line, text }) => ({
    line,
    text: translate(separator || text.startsWith('"') ? joinCells(text, separator ?? ",") : text),
  }));
  const drawnRows = rows.filter(({ text }) => !isBlank(text));
  const stripped = stripSpacing(
    drawnRows.map(({ text }) => text),
    !separator,
  );
  // Among dots, a blank row is padding if it is short, or is a spreadsheet's outermost row.
  const blankRow = rows.find(
    ({ line, text }) =>
      isBlank(text) &&
      text.length === drawnRows[0]?.text.length &&
      (!separator || (line > drawnRows[0].line && line < drawnRows.at(-1)!.line)),
  );
  if (stripped && !blankRow) return checkRows(drawnRows, stripped);
  if (stripped && separator)
    throw badField(
      "grid",
      `the empty cells of line ${blankRow!.line} may be floor; fill them with dots or delete the line`,
    );
  const body = rows.slice(
    rows.findIndex(({ text }) => text !== ""),
    rows.findLastIndex(({ text }) => text !== "") + 1,
  );
  return checkRows(body, padRows(body));
}

/** Whether the first of `rows` has as many symbols as the next, or an inner empty cell, and so may be squares. */
function isFirstRowFull([first, second = first]: readonly Row[]): boolean {
  const countSymbols = ({ text }: Row) => text.replaceAll(/[\s,;"]/g, "").length;
  return countSymbols(first) === countSymbols(second) || /\d[,;\t]{2,}\d/.test(first.text);
}

/** Reads a drawing whose first line may be its size. */
function readSizedDrawing(rows: readonly Row[]): string[] {
  const [, height, width] = SIZE_LINE.exec(rows[0]?.text.slice(0, 100) ?? "") ?? [];
  if (!height) return readDrawing(rows);
  const mayBeRow = isFirstRowFull(rows);
  if (mayBeRow && rows.length === 1) return readDrawing(rows);
  const grid = readDrawing(rows.slice(1));
  const size = [grid.length, grid[0]?.length].join("×");
  const firstLine = `line ${rows[0].line}`;
  const quotedText = formatValue(rows[0].text);
  if (![`${height}×${width ?? height}`, `${width}×${height}`].includes(size)) {
    if (mayBeRow) return readDrawing(rows);
    throw badField("grid", `${firstLine} gives the size ${quotedText}, but it is ${size}`);
  }
  if (!mayBeRow || !grid.some((row) => /[2-9]/.test(row))) return grid;
  throw badField(
    "grid",
    `${firstLine}, ${quotedText}, may be the size or a row of costs; delete it, or give the grid as JSON`,
  );
}

/** A drawing or a grid of digits, whose rows end at a newline or `/`; or a MovingAI map. */
export function readText(text: string): Fields {
  const header = MAP_HEADER.exec(text);
  if (header) return { grid: readMap(text, header), cutCorners: false };
  const isOneLine = !/[\r\n]/.test(text.trim());
  const drawing = isOneLine ? text.replaceAll(" / ", "/").replaceAll("/", "\n") : text;
  return { grid: readSizedDrawing(readTable(drawing, { isDrawing: true, isData })) };
}
