import { formatValue } from "@breadthwise/core-search";
import { badField } from "./parsing/bad_field.ts";

/**
 * Validates a string.
 *
 * @param value The value to validate.
 * @param field The field name for the error message.
 * @returns `value`.
 * @throws {InputError} If `value` is not a string.
 *
 * @example
 * ```ts
 * import { checkString } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * assert.throws(() => checkString(202, "target"), /expected a string, received 202/);
 * ```
 */
export function checkString(value: unknown, field: string): string {
  if (typeof value === "string") return value;
  throw badField(field, `expected a string, received ${formatValue(value)}`);
}
