import * as fc from "fast-check";
import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { toCanonicalJson } from "./values/canonical_json.ts";
import { decodeValue, encodeValue, Instance } from "./mod.ts";

const roundTrip = (value) => decodeValue(JSON.parse(JSON.stringify(encodeValue(value))));

test("any plain value round-trips through JSON", async () => {
  const key = fc.constantFrom("a", "$set", "$object", "$bigint", "$other", "__proto__");
  const values = fc.anything({
    key,
    withBigInt: true,
    withSet: true,
    withMap: true,
    withTypedArray: true,
  });
  for (const value of await fc.sample(values, { seed: 1, numRuns: 3000 }))
    assert.deepEqual(roundTrip(value), value);
  const edgeCases = [
    BigInt64Array.of(-1n),
    Float64Array.of(NaN, -0),
    "\ud800",
    { $set: undefined },
  ];
  assert.deepEqual(roundTrip(edgeCases), edgeCases);
});

test("a class instance decodes as an Instance, which encodes to the same JSON", () => {
  const value = { when: new Date(0) };
  expect(roundTrip(value).when).toStrictEqual(new Instance("Date", "1970-01-01T00:00:00.000Z"));
  expect(encodeValue(roundTrip(value))).toStrictEqual(encodeValue(value));
});

test("throws for a cyclic value or an instance with no public fields", () => {
  const cycle = [];
  cycle.push(cycle);
  expect(() => encodeValue(cycle)).toThrow(/contains itself, or nests more than 504 deep/);
  expect(() => encodeValue(new WeakMap())).toThrow(/no public fields/);
});

test.for([
  { $bigint: "1.5" },
  { $set: 1 },
  { $map: [[1]] },
  { $Uint8Array: 2 ** 40 },
  { $number: "1" },
])("throws when decoding %j", (json) => expect(() => decodeValue(json)).toThrow(/Cannot decode/));

test("canonical JSON ignores only the order of fields and members", () => {
  expect(toCanonicalJson({ a: new Set([1, 2]), b: -0 })).toBe(
    toCanonicalJson({ b: 0, a: new Set([2, 1]) }),
  );
  const distinct = [1, 1n, "1", [1], new Set([1]), Uint8Array.of(1), { $set: [1] }, [1, 2], [2, 1]];
  expect(new Set(distinct.map(toCanonicalJson)).size).toBe(distinct.length);
});
