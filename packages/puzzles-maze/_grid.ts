import { formatValue } from "@breadthwise/core-search";
import { formatCount } from "@breadthwise/core-search/internal";
import { badField, checkList, checkString } from "@breadthwise/puzzle-kit";
import { isCostGrid, readCosts, replaceBinaryDigits } from "./_digits.ts";

/** `[row, column]`, counted from 0 at the top left. */
export type Square = readonly [row: number, column: number];

/** The walls of a maze, and the squares marked `S` and `G`. */
export interface Grid {
  readonly rows: readonly string[];
  readonly rowCount: number;
  readonly columnCount: number;
  /** Row by row: 1 for a wall, 0 for floor. */
  readonly walls: Uint8Array;
  /** Row by row, the cost of entering each square, if the grid's digits are costs. */
  readonly costs?: Uint8Array;
  readonly starts: readonly Square[];
  readonly goals: readonly Square[];
}

const MAX_SQUARES = 2 ** 28;

/** The cell kind of `S`, `G` and invalid bytes, which a second, slower pass handles. */
const SPECIAL = 2;
const CELL_KINDS = new Uint8Array(256).fill(SPECIAL);
for (const floor of ". ") CELL_KINDS[floor.charCodeAt(0)] = 0;
for (const wall of "#@") CELL_KINDS[wall.charCodeAt(0)] = 1;
const COST_CELL_KINDS = CELL_KINDS.slice().fill(0, "0".charCodeAt(0), "9".charCodeAt(0) + 1);

const encoder = new TextEncoder();

/** Replaces each byte of `cells` with its cell kind. Returns whether any is `SPECIAL`. */
function classifyCells(cells: Uint8Array, cellKinds: Uint8Array): boolean {
  let kindBits = 0;
  for (let column = 0; column < cells.length; column++)
    kindBits |= cells[column] = cellKinds[cells[column]];
  return kindBits >= SPECIAL;
}

/** Converts an array of digits, or of single characters, to a string. */
function checkRow(row: unknown, index: number): string {
  const field = `grid, row ${index + 1}`;
  if (!Array.isArray(row)) return checkString(row, field);
  return Array.from(row, (cell: unknown) => {
    const isSymbol = typeof cell === "string" || typeof cell === "number";
    if (isSymbol && String(cell).length === 1) return String(cell);
    throw badField(field, `expected a digit or one character, received ${formatValue(cell)}`);
  }).join("");
}

function checkRows(value: unknown): readonly string[] {
  const lines = Array.from(checkList(value, "grid", { min: 1 }), checkRow);
  const columnCount = lines[0].length;
  if (columnCount === 0) throw badField("grid, row 1", "it is empty");
  if (lines.length * columnCount > MAX_SQUARES) {
    throw badField(
      "grid",
      `${lines.length}×${columnCount} is too large: the limit is ${MAX_SQUARES} squares`,
    );
  }
  const row = lines.findIndex((line) => line.length !== columnCount);
  if (row < 0) return lines;
  throw badField(
    "grid",
    `row ${row + 1}, ${formatValue(lines[row])}, has ${formatCount(lines[row].length, "square")}, but row 1 has ${columnCount}`,
  );
}

/** Reads rows in one pass over their bytes. Returns undefined at a digit that `cellKinds` lacks. */
function readSquares(lines: readonly string[], cellKinds: Uint8Array): Grid | undefined {
  const rowCount = lines.length;
  const columnCount = lines[0].length;
  const walls = new Uint8Array(rowCount * columnCount);
  const starts: Square[] = [];
  const goals: Square[] = [];
  for (let row = 0; row < rowCount; row++) {
    const line = lines[row];
    const cells = walls.subarray(row * columnCount, (row + 1) * columnCount);
    encoder.encodeInto(line, cells);
    if (!classifyCells(cells, cellKinds)) continue;
    for (
      let column = cells.indexOf(SPECIAL);
      column >= 0;
      column = cells.indexOf(SPECIAL, column)
    ) {
      cells[column] = 0;
      if (line[column] === "S") starts.push([row, column]);
      else if (line[column] === "G") goals.push([row, column]);
      else if (/\d/.test(line[column])) return undefined;
      else {
        const symbol = formatValue(String.fromCodePoint(line.codePointAt(column)!));
        throw badField(
          "grid",
          `${symbol} in row ${row + 1}, column ${column + 1} is not a wall (# or @), floor (. or a space), S or G`,
        );
      }
    }
  }
  return { rows: Object.freeze(lines), rowCount, columnCount, walls, starts, goals };
}

/** Validates an optional switch. */
export function checkBoolean(value: unknown, field: string): boolean | undefined {
  if (value === undefined || typeof value === "boolean") return value;
  throw badField(field, `expected true or false, received ${formatValue(value)}`);
}

/** Reads a list of rows. `costs` says whether its digits are costs; if undefined, the digits decide. */
export function parseGrid(value: unknown, costs: unknown): Grid {
  const hasCosts = checkBoolean(costs, "costs");
  const lines = checkRows(value);
  const drawnGrid = hasCosts ? undefined : readSquares(lines, CELL_KINDS);
  if (drawnGrid) return drawnGrid;
  if (hasCosts ?? isCostGrid(lines))
    return { ...readSquares(lines, COST_CELL_KINDS)!, costs: readCosts(lines) };
  const hasTextDigit = (value as unknown[]).some(
    (row) => typeof row === "string" && /\d/.test(row),
  );
  return readSquares(replaceBinaryDigits(lines, hasTextDigit), CELL_KINDS)!;
}

/** Validates that `value` is a floor square of the grid. */
export function checkSquare(
  value: unknown,
  field: string,
  { rowCount, columnCount, walls }: Grid,
): Square {
  if (!Array.isArray(value) || value.length !== 2 || !value.every(Number.isInteger)) {
    throw badField(field, `expected [row, column], received ${formatValue(value)}`);
  }
  const [row, column] = value as number[];
  if (!(row >= 0 && row < rowCount && column >= 0 && column < columnCount)) {
    throw badField(field, `${formatValue(value)} is outside the ${rowCount}×${columnCount} grid`);
  }
  if (walls[row * columnCount + column] === 0) return [row, column];
  throw badField(field, `${formatValue(value)} is a wall (a square is [row, column], from 0)`);
}
