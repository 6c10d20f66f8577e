import { formatValue } from "@breadthwise/core-search";
import { badField } from "@breadthwise/puzzle-kit";

/** `[x, y]`, counted from 0. */
export type Square = readonly [x: number, y: number];

/** A board's extents. */
export type Extents = readonly [x: number, y: number];

/** Chess notation. After file z come aa, ab and so on. */
export const CHESS_NOTATION: RegExp = /^([a-z]{1,3})(\d{1,9})$/i;

function parseNotation(text: string): Square | undefined {
  const [, file, rank] = CHESS_NOTATION.exec(text.trim()) ?? [];
  if (file === undefined) return undefined;
  let x = 0;
  for (const letter of file) x = 26 * x + parseInt(letter, 36) - 9;
  return [x - 1, Number(rank) - 1];
}

/** Validates that `value`, in either notation, is on the board, and returns it as `[x, y]`. */
export function checkSquare(value: unknown, field: string, [xExtent, yExtent]: Extents): Square {
  const pair: unknown = typeof value === "string" ? parseNotation(value) : value;
  if (!Array.isArray(pair) || pair.length !== 2 || !pair.every(Number.isInteger)) {
    throw badField(
      field,
      `expected a square such as [0,0] or "a1", received ${formatValue(value)}`,
    );
  }
  const [x, y] = pair as number[];
  if (x >= 0 && x < xExtent && y >= 0 && y < yExtent) return [x, y];
  throw badField(field, `${formatValue(value)} is outside the ${xExtent}×${yExtent} board`);
}

/** Formats a square as `(2,1)`, or as `c2 (2,1)` if the board has at most 26 files. */
export function formatSquare([x, y]: Square, size: Extents): string {
  return `${size[0] <= 26 ? `${String.fromCharCode(97 + x)}${y + 1} ` : ""}(${x},${y})`;
}
