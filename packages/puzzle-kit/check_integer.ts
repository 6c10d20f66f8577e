import { formatValue } from "@breadthwise/core-search";
import { badField } from "./parsing/bad_field.ts";

/**
 * Validates an integer.
 *
 * @param value The value to validate.
 * @param field The field name for the error message.
 * @param range Inclusive bounds; `min` defaults to 0 and `max` to `Number.MAX_SAFE_INTEGER`.
 * @returns `value`.
 * @throws {InputError} If `value` is not an integer from `min` to `max`.
 *
 * @example
 * ```ts
 * import { checkInteger } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * assert.throws(() => checkInteger(0, "die", { min: 1, max: 20 }), /from 1 to 20, received 0/);
 * ```
 */
export function checkInteger(
  value: unknown,
  field: string,
  { min = 0, max = Number.MAX_SAFE_INTEGER }: { min?: number; max?: number } = {},
): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max)
    return value as number;
  throw badField(
    field,
    `expected an integer from ${min} to ${max}, received ${formatValue(value)}`,
  );
}
