import { formatValue } from "@breadthwise/core-search";
import { badField } from "./parsing/bad_field.ts";

/**
 * Validates an array and its length, but not its elements.
 *
 * @param value The value to validate.
 * @param field The field name for the error message.
 * @param range Inclusive bounds on the length; unbounded by default.
 * @returns `value`.
 * @throws {InputError} If `value` is not an array of `min` to `max` elements.
 *
 * @example
 * ```ts
 * import { checkList } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * assert.throws(() => checkList([], "stones", { min: 1 }), /it is empty/);
 * ```
 */
export function checkList(
  value: unknown,
  field: string,
  { min = 0, max = Infinity }: { min?: number; max?: number } = {},
): readonly unknown[] {
  if (!Array.isArray(value))
    throw badField(field, `expected an array, received ${formatValue(value)}`);
  if (value.length > max)
    throw badField(field, `length is ${value.length}, and the limit is ${max}`);
  if (value.length >= min) return value;
  throw badField(
    field,
    value.length === 0 ? "it is empty" : `length is ${value.length}, and the minimum is ${min}`,
  );
}
