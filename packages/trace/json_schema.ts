import * as z from "zod";
import { getEventSchema } from "./format/event_schema.ts";

/**
 * Generates the JSON Schema of one line from the schema that the parser uses.
 *
 * @returns The JSON Schema document. Its `anyOf` has the schema of format 1, then of format 2.
 *
 * @example
 * ```ts
 * import { jsonSchema } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * assert.match(String(jsonSchema().title), /format 1/);
 * ```
 */
export function jsonSchema(): Record<string, unknown> {
  const lineSchema = z
    .union([getEventSchema(1), getEventSchema(2)])
    .meta({ title: "One line of a Breadthwise trace, format 1 or 2" });
  return z.toJSONSchema(lineSchema, { io: "input" });
}
