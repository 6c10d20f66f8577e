import { explore, shortestPath } from "@breadthwise/core-search";
import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { evolve, initialSnapshot, parseTrace, Player, record, replayResult } from "../mod.ts";
import { forEachGraph, createSearchCases } from "../test_support/graphs.ts";
import { runReferenceSearch } from "../test_support/reference_search.ts";
import { doublingProblem, formatTrace } from "../test_support/traces.ts";

function checkSeeks(events) {
  const player = new Player(events);
  const steppingPlayer = new Player(events);
  let folded = initialSnapshot;
  events.forEach((event, index) => {
    folded = evolve(folded, event);
    assert.deepEqual(player.seek(index + 1), folded);
    assert.deepEqual(steppingPlayer.step(), folded);
    assert.deepEqual(player.eventAt(index + 1), event);
  });
  assert.deepEqual(player.step(-Infinity), initialSnapshot);
}

test("seeking to N equals folding N events, at either level", () =>
  forEachGraph((graph, random) => {
    for (const { problem, options } of createSearchCases(graph, random).slice(-5))
      for (const level of ["full", "layers"])
        checkSeeks([...record(problem, { ...options, level })]);
    checkSeeks(runReferenceSearch(graph, { fault: "stack" }).events);
  }, 100));

test("the replayed result equals the live result, with or without the result in the end event", () =>
  forEachGraph((graph, random) => {
    for (const { form, problem, options } of createSearchCases(graph, random)) {
      if (form === "instances") continue;
      const live = options.mode ? explore(problem) : shortestPath(problem, options);
      delete live.stats.ms;
      const events = parseTrace(formatTrace(record(problem, options)));
      assert.deepEqual(replayResult(new Player(events)), live);
      delete events.at(-1).result;
      delete live.farthest;
      const withoutResult = replayResult(new Player(events));
      if (form === "keyed")
        for (const result of [withoutResult, live]) result.path = result.path?.map(problem.key);
      assert.deepEqual(withoutResult, live);
    }
  }));

test("evolve returns the expected snapshot at either level, and does not mutate its input", () => {
  const foldEvents = ({ eventCount, ...options }) =>
    record(doublingProblem, options).take(eventCount).reduce(evolve, initialSnapshot);
  const snapshot = foldEvents({ eventCount: 8 });
  expect(snapshot).toMatchObject({
    events: 8,
    forward: { head: 2, tail: 3, layers: [1, 1] },
    expanding: { side: "forward", id: 1 },
    marked: 3,
    expanded: 2,
  });
  const original = structuredClone(snapshot);
  const event = { type: "layer-complete", side: "forward", depth: 2, size: 1 };
  expect(evolve(snapshot, event)).toMatchObject({
    forward: { layers: [1, 1, 1] },
    expanding: undefined,
  });
  expect(snapshot).toEqual(original);
  expect(foldEvents({ eventCount: 5, level: "layers" })).toMatchObject({
    forward: { head: 4, tail: 7, layers: [1, 1, 2, 3] },
    marked: 7,
    expanded: 0,
  });
});

test("a large trace returns every state, and the path to it", () => {
  const problem = { start: [1n], children: ([n]) => [[(n + 1n) % 50_000n], [(n * 2n) % 50_000n]] };
  const events = [...record(problem, { mode: "explore" })];
  const player = new Player(events);
  const enqueues = events.filter(({ type }) => type === "enqueue");
  expect(enqueues.map(({ id }) => player.stateOf("forward", id)[0])).toEqual(
    enqueues.map(({ state }) => state[0]),
  );
  const path = player.pathTo("forward", 49_999);
  expect(path).toHaveLength(enqueues.at(-1).depth + 1);
  path
    .slice(1)
    .forEach((state, index) => expect(problem.children(path[index])).toContainEqual(state));
});

test("seekLayer uses options.pass, and out-of-range arguments throw", () => {
  const boundedProblem = { ...doublingProblem, goal: 10, lowerBound: () => 0 };
  const player = new Player(record(boundedProblem));
  const pass = player.passes - 1;
  expect(player.layerPosition("forward", 2, { pass: 0 })).toBeUndefined();
  expect(player.seekLayer("forward", 2, { pass })).toMatchObject({
    pass,
    forward: { head: 2, tail: 4, layers: [1, 1, 2] },
  });
  expect(() => player.seekLayer("backward", 0)).toThrow(/no complete backward layer 0/);
  expect(() => player.seek(player.length + 1)).toThrow(/expected an integer from 0 to/);
  expect(() => player.stateOf("forward", 1, { pass: 0 })).toThrow(/Cannot find forward state 1/);
});

test("a trace with no end event replays as stopped", () => {
  const result = replayResult(new Player(record(doublingProblem).take(5)));
  expect(result).toEqual({
    status: "stopped",
    reason: "cut-off",
    stats: { marked: 2, expanded: 1 },
  });
});

test("recording runs the search only as far as its events are read", () => {
  let callCount = 0;
  const infiniteProblem = { start: 0, goal: -1, children: (n) => (callCount++, [n + 1]) };
  expect(record(infiniteProblem).take(30).toArray()).toHaveLength(30);
  expect(callCount).toBeLessThan(100);
});

test("step rejects a fraction, also where the position would be clamped", () => {
  const player = new Player([{ type: "start", format: 1, strategy: "one-way" }]);
  for (const eventCount of [0.5, -0.5, 1.5, NaN])
    expect(() => player.step(eventCount)).toThrow(/eventCount must be an integer/);
  expect(player.step(Infinity).events).toBe(1);
});
