import { formatValue } from "@breadthwise/core-search";
import { badField } from "./parsing/bad_field.ts";

/** Excludes `1.000`, whose point may be a thousands separator. */
const INTEGER_PATTERN = /^[+-]?\d+(?!\.000$)(\.0*)?$/;

/**
 * Parses a decimal integer. Accepts full-width digits, Unicode minus signs and a zero fraction.
 *
 * @param text The text to parse.
 * @param field The field name for the error message.
 * @returns The integer.
 * @throws {InputError} If `text` is not a safe integer.
 *
 * @example
 * ```ts
 * import { readInteger } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * assert.equal(readInteger("−1", "board"), -1);
 * ```
 */
export function readInteger(text: string, field: string): number {
  const normalized = text
    .replaceAll(/[！-～]/g, (symbol) => symbol.normalize("NFKC"))
    .trim()
    .replace(/^[−–]/, "-");
  if (!INTEGER_PATTERN.test(normalized))
    throw badField(field, `${formatValue(text)} is not an integer`);
  const value = Number(normalized);
  if (Number.isSafeInteger(value)) return value;
  throw badField(
    field,
    `${formatValue(text)} is too large: the limit is ${Number.MAX_SAFE_INTEGER}`,
  );
}
