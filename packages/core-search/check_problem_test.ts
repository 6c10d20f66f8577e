import { describe, expect, test } from "vitest";
import { checkProblem } from "./mod.ts";
import { assertForGraphs, models, createAdmissibleBounds } from "./test_support/graphs.ts";

describe.each(models)("over %s", (_, model) => {
  test("a correct model has no findings", async () => {
    await assertForGraphs((graph, random) => {
      const { problem } = model(graph, { bounds: createAdmissibleBounds(graph, random) });
      expect(checkProblem(problem)).toMatchObject({ findings: [], isComplete: true });
    }, 200);
  });
});

const line = { start: 0, goal: 1_000_000, children: (n) => [n + 1] };
const step = (key, out, at) => ((out[at] = (key + 1) % 8), at + 1);
let calls = 0;

test.each([
  ["reversible", 0, { ...line, reversible: true }],
  ["parents", 6, { ...line, parents: (n) => (n === 7 ? [] : [n - 1]) }],
  ["parents", 7, { ...line, parents: (n) => (n === 7 ? [6, 2] : [n - 1]) }],
  ["unstable", 0, { ...line, children: () => [++calls] }],
  ["alters", [1], { start: [0], children: (state) => [[++state[0]]] }],
  ["key", 3, { start: 0, children: (n) => (n < 3 ? [n + 1] : []), key: (n) => n % 3 }],
  ["key", 3, { start: 0, children: (n) => [n + 1], key: (n) => n % 3, isGoal: (n) => n === 3 }],
  [
    "encoding",
    9,
    { start: 9, packed: { size: 8, encode: (n) => n % 8, decode: Number, children: step } },
  ],
  [
    "lowerBound",
    999_999,
    { ...line, parents: (n) => [n - 1], lowerBound: (n) => 2 * (line.goal - n) },
  ],
])("reports a finding of kind %s, at %j", (kind, state, problem) => {
  expect(checkProblem(problem).findings).toMatchObject([{ kind, state }]);
});

test("a mutated argument does not hide the other findings", () => {
  const children = (pair) => (pair.sort((a, b) => a - b), pair[1] < 4 ? [[0, pair[1] + 1]] : []);
  const { findings } = checkProblem({ start: [1, 0], goal: [0, 4], reversible: true, children });
  expect(findings.map(({ kind }) => kind)).toEqual(["alters", "reversible"]);
});

test("the rules receive the original objects", () => {
  const cells = [{ x: 0 }, { x: 1 }];
  const children = (cell) => [cells[1 - cells.indexOf(cell)]];
  expect(checkProblem({ start: cells[0], children, reversible: true })).toMatchObject({
    findings: [],
    states: 2,
  });
});

test("isComplete is false when maxStates ends the sample", () => {
  expect(checkProblem(line, { maxStates: 100 })).toMatchObject({ findings: [], isComplete: false });
});
