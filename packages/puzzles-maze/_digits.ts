// What the digits of a grid mean: floor and walls (0 and 1), or the cost of entering each square.
import { formatValue } from "@breadthwise/core-search";
import { badField } from "@breadthwise/puzzle-kit";

const ZERO_CODE = "0".charCodeAt(0);

const hasMatch = (rows: readonly string[], pattern: RegExp) =>
  rows.some((row) => pattern.test(row));

/** Describes the first square that matches `pattern`, for an error message. */
function locateSquare(rows: readonly string[], pattern: RegExp): string {
  const row = rows.findIndex((line) => pattern.test(line));
  const column = rows[row].search(pattern);
  return `${formatValue(rows[row][column])} in row ${row + 1}, column ${column + 1}`;
}

/** Whether the digits can only be costs: one is above 1, and no square is 0 or other floor. */
export function isCostGrid(rows: readonly string[]): boolean {
  return hasMatch(rows, /[2-9]/) && !hasMatch(rows, /[0. ]/);
}

/**
 * Replaces 0 with floor and 1 with a wall. Throws if the digits may be costs: if one is above 1, or
 * if a row of text has one in a grid with other floor or wall symbols.
 */
export function replaceBinaryDigits(rows: readonly string[], hasTextDigit: boolean): string[] {
  const isMixed = hasTextDigit && hasMatch(rows, /[#@.]/);
  const ambiguousDigit = isMixed ? /\d/ : /[2-9]/;
  if (!hasMatch(rows, ambiguousDigit))
    return rows.map((row) => row.replaceAll("0", ".").replaceAll("1", "#"));
  throw badField(
    "grid",
    `${locateSquare(rows, ambiguousDigit)} is not a wall, floor, S or G. If each digit is the cost of its square, set costs (--costs)`,
  );
}

/** Returns the cost of entering each square, row by row: its digit, or else 1. */
export function readCosts(rows: readonly string[]): Uint8Array {
  // A space may separate numbers of several digits, or be an empty cell.
  if (hasMatch(rows, / /)) {
    throw badField(
      "grid",
      `${locateSquare(rows, / /)} has no cost: each square is one digit, a dot, #, S or G`,
    );
  }
  const costs = new Uint8Array(rows.length * rows[0].length);
  let index = 0;
  for (const row of rows) {
    for (let column = 0; column < row.length; column++) {
      const digit = row.charCodeAt(column) - ZERO_CODE;
      costs[index++] = digit >= 0 && digit <= 9 ? digit : 1;
    }
  }
  return costs;
}
