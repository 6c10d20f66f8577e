import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { diff, parseTrace, Player, record, toPosthoc, verify } from "./mod.ts";
import { tollRoads } from "./test_support/toll_roads.ts";
import { doublingProblem, formatTrace } from "./test_support/traces.ts";

const fixture = readFileSync(new URL("test_support/format_2.jsonl", import.meta.url), "utf8");

test("the fixture is what the engine records, and it verifies", () => {
  expect(formatTrace(record(tollRoads))).toBe(fixture);
  const events = parseTrace(fixture);
  expect(verify(events, { problem: tollRoads })).toMatchObject({
    status: "verified",
    unchecked: [],
  });
  expect(verify(events).status).toBe("unproved");
  expect(new Player(events).solution()).toEqual(["a", "c", "b", "d"]);
});

test.each([
  ['"distance":4,', '"distance":5,', "depth", /the move costs 4/],
  [',"replaces":1', "", "repeat", /expected "replaces":1/],
  ['"distance":4,', '"distance":4,"replaces":0,', "repeat", /is new/],
  ['"forward","id":2}', '"forward","id":1}', "order", /lowest distance/],
  ['"forward","id":3}', '"forward","id":1}', "order", /outdated entry/],
  ['"size":1', '"size":2', "layer", /has size 1, not 2/],
  ['"distance":0,"size"', '"distance":1,"size"', "layer", /distance 0 is next/],
  ['"backward":null,"distance":3.5', '"backward":null,"distance":3', "meeting", /has cost 3.5/],
  ['"c","b","d"],"moves":["ac","cb"', '"b","d"],"moves":["ab"', "answer", /path costs 6/],
  ['"cb"', '"bc"', "answer", /the rules label it "cb"/],
  ['"one-way"', '"a-star"', "answer", /no lowerBound/],
])("replacing %s by %s is a violation", (text, replacement, kind, message) => {
  const events = parseTrace(fixture.replace(text, replacement));
  expect(verify(events, { problem: tollRoads }).mistake).toMatchObject({
    kind,
    message: expect.stringMatching(message),
  });
});

test.each([
  ['"distance":4,', '"depth":4,', /has no "distance"/],
  ['"distance":4,', '"distance":-1,', /"distance" cannot be -1/],
  ['"distance":4,', '"distance":1e999,', /"distance" cannot be Infinity/],
  ['"one-way"', '"bounded"', /"strategy" cannot be/],
])("replacing %s by %s cannot be read", (text, replacement, message) => {
  expect(() => parseTrace(fixture.replace(text, replacement))).toThrow(message);
});

test("a trace verifies only against a problem with its costs", () => {
  const withCost = (cost) => ({ ...doublingProblem, cost: () => cost });
  const getStatus = (recorded, problem) => verify(record(recorded), { problem }).status;
  expect(getStatus(doublingProblem, withCost(1))).toBe("wrong");
  expect(getStatus(withCost(2), doublingProblem)).toBe("wrong");
  expect(getStatus(withCost(1), doublingProblem)).toBe("verified");
  expect(() => getStatus(withCost(1), withCost(-1))).toThrow(/move from 1 to 2 .* not -1/);
});

test("errors within the tolerance cannot add up along a path", () => {
  const problem = { start: 0, goal: 4, edges: (n) => [{ to: n + 1, cost: 1e14 }] };
  const events = [...record(problem)].filter(({ type }) => type !== "layer-complete");
  for (const event of events) if (event.type === "enqueue") event.distance -= event.id / 4;
  expect(verify(events, { problem }).mistake.kind).toBe("depth");
});

test("diff compares replaces, and gives the distance of each layer", async () => {
  const { partings, layers } = await diff(
    [parseTrace(fixture)],
    [parseTrace(fixture.replace(',"replaces":1', ""))],
  );
  expect(partings.map(({ a }) => a.replaces)).toEqual([1]);
  expect(layers.a[0].distances.forward).toEqual([0, 1.5]);
});

test("the Posthoc export has distances as g, and a column for each move", () => {
  const { events } = JSON.parse([...toPosthoc(new Player(parseTrace(fixture)))].join(""));
  expect(events.at(-1)).toMatchObject({ type: "end", g: 3.5, x: 12 });
});
