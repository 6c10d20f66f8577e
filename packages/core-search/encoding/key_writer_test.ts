import * as fc from "fast-check";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { ValueInterner } from "../storage/value_interner.ts";
import { plainValues } from "../test_support/plain_values.ts";

/** Returns the distinct values of a list, each decoded from its key. */
function getDistinctValues(values) {
  const interner = new ValueInterner();
  const groups = Map.groupBy(values, (value) => interner.intern(value));
  return Array.from(groups.values(), ([value]) => interner.createCopy(value));
}

test("values have equal keys exactly when their content is equal, and decode unchanged", async () => {
  const check = (values) => {
    const expected = values.filter(
      (a, index) => values.findIndex((b) => isDeepStrictEqual(a, b)) === index,
    );
    return isDeepStrictEqual(getDistinctValues([...values, ...structuredClone(values)]), expected);
  };
  await fc.assert(fc.property(fc.array(plainValues, { maxLength: 8 }), check), {
    seed: 1,
    numRuns: 2000,
  });
});

test("similar values of different types differ", () => {
  const longText = "a".repeat(200);
  const values = [
    1,
    1n,
    "1",
    [1],
    Uint8Array.of(1),
    new Set([1]),
    new Set(["1"]),
    { 0: 1 },
    "",
    0,
    [],
    {},
    "constructor",
    { constructor: 1 },
    "\ud800",
    "\ud801",
    JSON.parse('{"__proto__":1}'),
    longText,
    `${longText}é`,
    `${longText}è`,
    `${longText}\ud800`,
  ];
  expect(isDeepStrictEqual(getDistinctValues(values), values)).toBe(true);
});

test.each([2, 100])("order does not matter in objects, Sets and Maps of %i entries", (length) => {
  const pairs = Array.from({ length }, (_, index) => [`name${(index * 7) % length}`, index]);
  const values = [pairs, pairs.toReversed()].flatMap((list) => [
    Object.fromEntries(list),
    new Map(list),
    new Set(list),
    new Set(list.flat()),
  ]);
  expect(getDistinctValues([...values, 0, -0])).toHaveLength(5);
});

test("objects and Sets are compared by content after the ids for names and strings have run out", () => {
  const createValues = (isReversed) =>
    Array.from({ length: 20_000 }, (_, n) =>
      isReversed
        ? { z: new Set(["z", `s${n}`]), [`a${n}`]: 1 }
        : { [`a${n}`]: 1, z: new Set([`s${n}`, "z"]) },
    );
  expect(
    isDeepStrictEqual(
      getDistinctValues([...createValues(false), ...createValues(true)]),
      createValues(false),
    ),
  ).toBe(true);
});

test("any other value needs a key", () => {
  const cycle = [];
  cycle.push(cycle);
  expect(() => getDistinctValues([new Date()])).toThrow("a Date is not a plain value");
  expect(() => getDistinctValues([[Symbol()]])).toThrow("a symbol is not a plain value");
  expect(() => getDistinctValues([cycle])).toThrow("contains itself");
});
