import { formatCount, formatInteger } from "@breadthwise/core-search/internal";
import { checkList } from "./check_list.ts";
import { badField } from "./parsing/bad_field.ts";

/**
 * Validates a rectangular array of rows, but not its cells.
 *
 * @param value The value to validate.
 * @param field The field name for the error message.
 * @returns `value`.
 * @throws {InputError} If `value` is not a non-empty array of non-empty arrays of equal length.
 *
 * @example
 * ```ts
 * import { checkGrid } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * assert.throws(() => checkGrid([[1, 2], [3]], "board"), /row 2 has 1 cell, but row 1 has 2/);
 * ```
 */
export function checkGrid(value: unknown, field: string): readonly (readonly unknown[])[] {
  const rows = checkList(value, field, { min: 1 });
  const columnCount = checkList(rows[0], `${field}, row 1`, { min: 1 }).length;
  for (let row = 1; row < rows.length; row++) {
    const { length } = checkList(rows[row], `${field}, row ${row + 1}`);
    if (length === columnCount) continue;
    throw badField(
      field,
      `row ${row + 1} has ${formatCount(length, "cell")}, but row 1 has ${formatInteger(columnCount)}`,
    );
  }
  return rows as unknown[][];
}
