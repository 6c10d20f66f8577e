import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getEventSchema } from "./event_schema.ts";
import { parseStateEvent } from "./parse_state_event.ts";

const invalidValues = fc.constantFrom(undefined, null, -1, 0.5, 2 ** 31, "1", "up", [], true);
const withInvalidValues = (validValues) =>
  fc.oneof({ arbitrary: validValues, weight: 8 }, { arbitrary: invalidValues, weight: 1 });
const id = withInvalidValues(fc.nat(2 ** 31 - 1));
const lines = fc.record({
  type: withInvalidValues(fc.constantFrom("enqueue", "dequeue")),
  side: withInvalidValues(fc.constantFrom("forward", "backward")),
  id,
  parent: id,
  depth: id,
  distance: withInvalidValues(fc.double({ min: 0 })),
  replaces: id,
  state: withInvalidValues(fc.string()),
  extra: invalidValues,
});

test.each([1, 2])("accepts the same state events as the schema of format %i", async (format) => {
  const checkMatchesSchema = (fields) => {
    const json = JSON.parse(JSON.stringify(fields));
    expect(parseStateEvent(json, format)).toEqual(getEventSchema(format).safeParse(json).data);
  };
  await fc.assert(fc.property(lines, checkMatchesSchema), { seed: 1, numRuns: 3000 });
});
