import { formatValue } from "@breadthwise/core-search";
import { badField } from "./parsing/bad_field.ts";
import type { Fields, Schema } from "./parsing/schema.ts";
import { resolveFieldName } from "./validation/field_names.ts";

/**
 * Validates the field names of `input` against `schema`, case-insensitively.
 *
 * @param input The unvalidated input.
 * @param schema The allowed fields.
 * @returns The fields under their names in `schema`, without null and undefined values.
 * @throws {InputError} If `input` is not an object, lacks a required field or has an unknown one.
 *
 * @example
 * ```ts
 * import { checkFields } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(checkFields({ Size: 3 }, { size: { about: "" } }), { size: 3 });
 * ```
 */
export function checkFields(input: unknown, schema: Schema): Fields {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    throw badField(
      "the input",
      `expected an object with ${Object.keys(schema).join(", ")}, received ${formatValue(input)}`,
    );
  }
  const fields: Fields = {};
  for (const [rawName, value] of Object.entries(input)) {
    const name = Object.hasOwn(schema, rawName)
      ? rawName
      : resolveFieldName(rawName, Object.keys(schema));
    if (name === undefined || value === null || value === undefined) continue;
    if (Object.hasOwn(fields, name)) throw badField(name, "it is given twice");
    fields[name] = value;
  }
  for (const name in schema) {
    if (schema[name].isRequired && !(name in fields)) {
      throw badField("the input", `${name} is missing (${schema[name].about})`);
    }
  }
  return fields;
}
