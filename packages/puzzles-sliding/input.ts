import { formatValue } from "@breadthwise/core-search";
import {
  badField,
  checkFields,
  checkGrid,
  type Fields,
  readCells,
  readRows,
  type Schema,
} from "@breadthwise/puzzle-kit";

/** Tiles by row, numbered from 1, with 0 for the blank. */
export type Tiles = readonly (readonly number[])[];

/** A sliding puzzle. */
export interface SlidingInput {
  board: Tiles;
  /** By default, the tiles in order with the blank last. */
  goal?: Tiles;
}

const MAX_CELLS = 100;
const BLANKS = new Map(["_", ".", "-", "x", "X", "*"].map((blank) => [blank, 0]));

/** The tiles in order, with the blank last. */
function createSolvedBoard(rowCount: number, columnCount: number): number[][] {
  const cellCount = rowCount * columnCount;
  return toRows(
    Array.from({ length: cellCount }, (_, cell) => (cell + 1) % cellCount),
    columnCount,
  );
}

/** Splits row-major `cells` into rows of `columnCount`. */
export function toRows(cells: readonly number[], columnCount: number): number[][] {
  const rows = [];
  for (let offset = 0; offset < cells.length; offset += columnCount)
    rows.push(cells.slice(offset, offset + columnCount));
  return rows;
}

function checkSize(rowCount: number, columnCount: number, field: string): void {
  if (rowCount * columnCount >= 1 && rowCount * columnCount <= MAX_CELLS) return;
  throw badField(field, `expected 1 to ${MAX_CELLS} cells, received ${rowCount}×${columnCount}`);
}

/** Splits `1 2 3`, `1-2-3` and, if `isCompact`, `123`. */
function splitTiles(text: string, isCompact: boolean): string[] {
  const cells = readCells(text.replaceAll(/(?<=[\d_.x*])-(?=[\d_.x*])/gi, " "));
  const isPacked = isCompact && cells.length === 1 && /^[\d_.x*]{2,9}$/i.test(cells[0]);
  return isPacked ? Array.from(cells[0]) : cells;
}

/** Applies a size line that the tiles confirm, or else folds one line or column into a square. */
function arrangeTiles(rows: number[][], field: string): number[][] {
  const [size = [], ...body] = rows;
  const [rowCount, columnCount = rowCount] = size;
  if (size.length <= 2 && rowCount > 1 && columnCount > 1) {
    if (body.length === rowCount && body.every((row) => row.length === columnCount)) return body;
    if (body.length === 1 && body[0].length === rowCount * columnCount)
      return toRows(body[0], columnCount);
  }
  if (rows.length === 0 || (rows.length > 1 && rows.some((row) => row.length > 1))) return rows;
  // Korf's 15-puzzle instances start with an index, and 17 tiles fill no rectangle.
  const tiles = rows.flat().slice(size.length === 17 ? 1 : 0);
  const side = Math.sqrt(tiles.length);
  if (Number.isInteger(side)) return toRows(tiles, side);
  const hint = "end each row with a newline or /, or give a strip as JSON";
  throw badField(
    field,
    `the ${tiles.length} tiles ${formatValue(tiles)} do not form a square; ${hint}`,
  );
}

/** Rows of tiles, or `3x4` for the solved board of 3 rows and 4 columns. */
function readBoard(text: string, field: string): unknown {
  if (/^\s*\[\s*\[/.test(text)) return readRows(text.replaceAll("]", "/"), field);
  const shape = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim());
  // In `1 x 2` and `1234x5678`, x is the blank.
  if (!shape || /^\d+ x \d+$/i.test(shape[0]) || /^(?=.{9}$)\d+x/i.test(shape[0])) {
    const isCompact = !/^[ "]*\d[ ",;]*$/m.test(text);
    const splitRow = (row: string) => splitTiles(row, isCompact);
    return arrangeTiles(readRows(text, field, { aliases: BLANKS, splitRow }), field);
  }
  const [rowCount, columnCount] = [Number(shape[1]), Number(shape[2])];
  checkSize(rowCount, columnCount, field);
  return createSolvedBoard(rowCount, columnCount);
}

export const schema: Schema = {
  board: { about: "the tiles by row, with 0 for the blank", isRequired: true, panelIndex: 0 },
  goal: {
    about: "the board to reach; tiles in order, blank last, by default",
    read: (text) => readBoard(text, "goal"),
  },
};

export function readText(text: string): Fields {
  return { board: readBoard(text, "board") };
}

/**
 * Validates that `value` has each tile once, and the dimensions of `referenceBoard` if that is
 * given.
 */
export function checkBoard(value: unknown, field: string, referenceBoard?: Tiles): Tiles {
  const rows = checkGrid(value, field);
  const [height, width] = [rows.length, rows[0].length];
  checkSize(height, width, field);
  if (referenceBoard && (referenceBoard.length !== height || referenceBoard[0].length !== width)) {
    throw badField(
      field,
      `it is ${height}×${width}, but the board is ${referenceBoard.length}×${referenceBoard[0].length}`,
    );
  }
  const isSeen = new Array<boolean>(height * width);
  rows.forEach((tiles, row) => {
    for (const tile of tiles) {
      if (
        typeof tile !== "number" ||
        !Number.isInteger(tile) ||
        tile < 0 ||
        tile >= isSeen.length
      ) {
        const tiles = `expected tiles 1 to ${isSeen.length - 1} or 0 for the blank on a ${height}×${width} board`;
        throw badField(field, `${tiles}, received ${formatValue(tile)} (row ${row + 1})`);
      }
      if (isSeen[tile]) throw badField(field, `tile ${tile} appears twice (row ${row + 1})`);
      isSeen[tile] = true;
    }
  });
  return rows as Tiles;
}

export function checkInput(input: unknown): Required<SlidingInput> {
  const fields = checkFields(input, schema);
  const board = checkBoard(fields.board, "board");
  const goal =
    fields.goal === undefined
      ? createSolvedBoard(board.length, board[0].length)
      : checkBoard(fields.goal, "goal", board);
  return { board, goal };
}
