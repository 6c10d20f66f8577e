import { InputError } from "@breadthwise/core-search";

/**
 * Creates the error for an invalid input field.
 *
 * @param field The field name, or another location in the input.
 * @param cause Why the value is invalid.
 * @returns An error with the message `Cannot read FIELD: CAUSE`.
 *
 * @example
 * ```ts
 * import { badField } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * assert.equal(badField("board", "it is empty").message, "Cannot read board: it is empty");
 * ```
 */
export function badField(field: string, cause: string): InputError {
  return new InputError(`Cannot read ${field}: ${cause}`);
}
