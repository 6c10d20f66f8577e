import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { parseTrace, record, verify } from "./mod.ts";
import {
  forEachGraph,
  createProblem,
  createSearchCases,
  getExpectedDistance,
} from "./test_support/graphs.ts";
import { runReferenceSearch } from "./test_support/reference_search.ts";
import { doublingProblem, formatTrace } from "./test_support/traces.ts";

test("every search of the engine passes, with or without its rules, complete or truncated", () =>
  forEachGraph((graph, random) => {
    for (const { problem, options } of createSearchCases(graph, random)) {
      for (const extraOptions of [{}, { level: "layers" }, { maxStates: random(8) }]) {
        const events = parseTrace(formatTrace(record(problem, { ...options, ...extraOptions })));
        assert.equal(verify(events, { problem }).mistake, undefined);
        assert.equal(verify(events).mistake, undefined);
        assert.equal(
          verify(events.slice(0, random(events.length)), { problem }).mistake,
          undefined,
        );
      }
    }
  }));

test("every valid BFS variant passes", () =>
  forEachGraph((graph, random) => {
    for (const style of [{}, { goalTestAt: "dequeue" }, { isBidirectional: true }]) {
      const { events, distance } = runReferenceSearch(graph, { ...style, random });
      assert.equal(distance, getExpectedDistance(graph));
      const { mistake, unchecked } = verify(events, { problem: createProblem(graph) });
      assert.deepEqual([mistake, unchecked], [undefined, []]);
      assert.equal(verify(events).mistake, undefined);
    }
  }, 1000));

test.for([
  ["stack", "order", /first in, first out/],
  ["mark-on-dequeue", "repeat", /mark a state when it is enqueued/],
  ["skip-child", "skipped-child", /was never enqueued/],
  ["illegal-move", "illegal-move", /no move from/],
])(
  "reports the fault %s at the first line where it is detectable",
  async ([fault, kind, messagePattern]) => {
    let violationCount = 0;
    await forEachGraph((graph) => {
      const { events, faultLine, distance } = runReferenceSearch(graph, { fault });
      const { mistake } = verify(events, { problem: createProblem(graph) });
      if (!mistake) assert.equal(distance, getExpectedDistance(graph));
      assert.equal(mistake?.line, faultLine);
      if (!mistake) return;
      assert.equal(mistake.kind, kind);
      assert.match(mistake.message, messagePattern);
      violationCount++;
    });
    expect(violationCount).toBeGreaterThan(30);
  },
);

test("alternating sides state by state fails exactly when the distance is not minimal", async () => {
  let violationCount = 0;
  await forEachGraph((graph, random) => {
    const { events, distance } = runReferenceSearch(graph, {
      isBidirectional: true,
      alternateBy: "state",
      random,
    });
    const { mistake } = verify(events, { problem: createProblem(graph) });
    assert.equal(mistake !== undefined, distance !== getExpectedDistance(graph));
    if (!mistake) return;
    assert.deepEqual([mistake.kind, events[mistake.line - 1].type], ["not-shortest", "meet"]);
    assert.match(mistake.message, /not state by state/);
    assert.match(verify(events).unchecked.join(), /the order of this search does not prove it/);
    violationCount++;
  }, 4000);
  expect(violationCount).toBeGreaterThan(3);
});

test("a change to any number in any event is a violation", () => {
  const problem = {
    ...doublingProblem,
    goal: 21,
    parents: (n) => (n % 2 ? [n - 1] : [n - 1, n / 2]),
  };
  const events = [...record(problem)];
  events.forEach((event, index) => {
    for (const [name, value] of Object.entries(event)) {
      if (typeof value !== "number" || name === "format") continue;
      const changed = events.with(index, { ...event, [name]: value + (name === "state" ? 50 : 1) });
      expect(verify(changed, { problem }).mistake?.line, `${name} of ${event.type}`).toBe(
        index + 1,
      );
    }
  });
});

test("an incorrect answer is a violation", () => {
  const events = [...record(doublingProblem)];
  const end = events.at(-1);
  const getViolationMessage = (...segments) =>
    verify(segments.flat(), { problem: doublingProblem }).mistake.message;
  expect(getViolationMessage(events.slice(0, 9), { type: "end", status: "unreachable" })).toMatch(
    /still in the queue/,
  );
  expect(getViolationMessage(events.slice(0, 9), { type: "end", status: "complete" })).toMatch(
    /still in the queue/,
  );
  expect(getViolationMessage(events.slice(0, -2), { type: "end", status: "unreachable" })).toMatch(
    /is a goal/,
  );
  expect(getViolationMessage(events.slice(0, -2), end)).toMatch(/no meet event/);
  expect(getViolationMessage(events[0], { type: "end", status: "unreachable" })).toMatch(
    /start 1 was not enqueued/,
  );
  const result = { ...end.result, path: end.result.path.with(3, 77) };
  expect(getViolationMessage(events.slice(0, -1), { ...end, result })).toMatch(
    /77 is not a child of 3/,
  );
  const wrongDistanceEnd = { ...end, result: { ...end.result, distance: 7 } };
  expect(getViolationMessage(events.slice(0, -1), wrongDistanceEnd)).toMatch(
    /9 states, but its distance is 7/,
  );
  const nearerGoalProblem = { ...doublingProblem, goal: undefined, goals: [100, 6] };
  expect(verify(events, { problem: nearerGoalProblem }).mistake).toMatchObject({
    kind: "not-shortest",
  });
});

test("a bounded pass may skip a child only above its limit, and the bound is reported as trusted", () => {
  const lowerBound = (n) => (n > 100 ? Infinity : Math.ceil(Math.log2(100 / n)));
  const problem = { ...doublingProblem, lowerBound };
  const events = [...record(problem)];
  expect(verify(events, { problem }).unchecked).toEqual([
    expect.stringMatching(/bound is trusted/),
  ]);
  const weakerBoundProblem = { ...doublingProblem, lowerBound: () => 0 };
  expect(verify(events, { problem: weakerBoundProblem }).mistake.message).toMatch(
    /within the limit of 7/,
  );
  const firstPass = events.slice(
    0,
    events.findIndex(({ type }) => type === "restart"),
  );
  const falseUnreachable = [...firstPass, { type: "end", status: "unreachable" }];
  expect(verify(falseUnreachable, { problem }).mistake.message).toMatch(
    /a higher limit would reach/,
  );
});

test("passes when children applies a move, yields a copy and undoes the move", () => {
  const problem = {
    start: [0],
    goal: [9],
    *children(state) {
      for (const step of [1, 2]) {
        state[0] += step;
        yield [...state];
        state[0] -= step;
      }
    },
  };
  expect(verify(record(problem), { problem }).isCorrect).toBe(true);
});
