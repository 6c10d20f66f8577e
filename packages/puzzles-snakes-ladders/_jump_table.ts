import { formatValue } from "@breadthwise/core-search";
import { badField, checkGrid, checkInteger, checkList } from "@breadthwise/puzzle-kit";

const MAX_SQUARES = 2 ** 27;

/** A validated game. The key of a square is its number minus one. */
export interface JumpTable {
  /** By key, the jump's displacement: positive for a ladder, negative for a snake, or 0. */
  readonly jumpOffsets: Int32Array;
  readonly faceCount: number;
}

function checkLastSquare(jumpOffsets: Int32Array, field: string): Int32Array {
  const lastSquare = jumpOffsets.length;
  if (jumpOffsets[lastSquare - 1] === 0) return jumpOffsets;
  throw badField(
    field,
    `the last square, ${lastSquare}, cannot jump to ${lastSquare + jumpOffsets[lastSquare - 1]}`,
  );
}

/**
 * Validates `board`, numbered in boustrophedon order from the bottom left, and returns its offsets.
 */
export function readBoardOffsets(board: unknown): Int32Array {
  const rows = checkGrid(board, "board");
  const side = rows.length;
  const squareCount = side * side;
  if (rows[0].length !== side) {
    throw badField("board", `expected a square grid, received ${side}×${rows[0].length}`);
  }
  if (squareCount > MAX_SQUARES) {
    throw badField("board", `it has ${squareCount} squares, and the limit is ${MAX_SQUARES}`);
  }
  const jumpOffsets = new Int32Array(squareCount);
  for (let row = 0; row < side; row++) {
    const rowFromBottom = side - 1 - row;
    const step = rowFromBottom % 2 === 0 ? 1 : -1;
    const column = readRow(
      rows[row],
      jumpOffsets,
      rowFromBottom * side + (step > 0 ? 0 : side - 1),
      step,
    );
    if (column === side) continue;
    throw badField(
      `board, row ${row + 1}, column ${column + 1}`,
      `expected -1 or a square from 1 to ${squareCount}, received ${formatValue(rows[row][column])}`,
    );
  }
  return checkLastSquare(jumpOffsets, "board");
}

/** Writes a row's offsets. Returns the column of the first invalid cell, or `cells.length`. */
function readRow(
  cells: readonly unknown[],
  jumpOffsets: Int32Array,
  key: number,
  step: number,
): number {
  for (let column = 0; column < cells.length; column++, key += step) {
    const cell = cells[column];
    if (cell === -1) continue;
    if (typeof cell !== "number" || (cell | 0) !== cell || cell < 1 || cell > jumpOffsets.length)
      return column;
    jumpOffsets[key] = cell - 1 - key;
  }
  return cells.length;
}

/** Reads a list of `[from, to]`. */
export function readJumpOffsets(squares: unknown, jumps: unknown): Int32Array {
  const lastSquare = checkInteger(squares, "squares", { min: 1, max: MAX_SQUARES });
  const jumpOffsets = new Int32Array(lastSquare);
  const hasJump = new Uint8Array(lastSquare);
  const isSquare = (end: number) => Number.isInteger(end) && end >= 1 && end <= lastSquare;
  for (const jump of checkList(jumps, "jumps") as number[][]) {
    if (!Array.isArray(jump) || jump.length !== 2 || !isSquare(jump[0]) || !isSquare(jump[1])) {
      throw badField(
        "jumps",
        `expected [from, to], with squares from 1 to ${lastSquare}, received ${formatValue(jump)}`,
      );
    }
    const from = jump[0];
    const to = jump[1];
    if (hasJump[from - 1] && jumpOffsets[from - 1] !== to - from) {
      throw badField(
        "jumps",
        `square ${from} leads both to ${from + jumpOffsets[from - 1]} and to ${to}`,
      );
    }
    hasJump[from - 1] = 1;
    jumpOffsets[from - 1] = to - from;
  }
  return checkLastSquare(jumpOffsets, "jumps");
}
