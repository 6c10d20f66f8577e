import { expect, test } from "vitest";
import { getFingerprint } from "./mod.ts";
import { createHypercube } from "./test_support/hypercube.ts";

const problem = {
  start: { at: [0, 0.5], bag: new Set(["b", "a"]) },
  goal: { at: [9, 0.5], bag: new Set() },
  children: ({ at: [x, y], bag }) => [
    { at: [x + 300, y], bag },
    { bag: new Set([...bag, x % 7]), at: [x, y] },
  ],
};

test("does not change between releases, since traces store it", () => {
  expect([getFingerprint(problem), getFingerprint(createHypercube(8))]).toEqual([
    "1:d06e9a3c5ad7a291",
    "1:a8f3400b12783dd3",
  ]);
});

test.each([
  ["start", { start: { at: [1, 0.5], bag: new Set() } }],
  ["goal", { goal: problem.start }],
  [
    "children",
    { children: (state) => problem.children(state).slice(0, state.at[0] > 600 ? 1 : 2) },
  ],
])("differs for another %s", (_, fields) => {
  expect(getFingerprint({ ...problem, ...fields })).not.toBe(getFingerprint(problem));
});

test("throws when children mutates the start", () => {
  expect(() => getFingerprint({ start: [0], children: (state) => [[++state[0]]] })).toThrow(
    "changed from [0] to [1]",
  );
});
