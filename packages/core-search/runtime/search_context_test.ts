import { expect, test } from "vitest";
import { explore, SearchContext } from "../mod.ts";
import { createHypercube } from "../test_support/hypercube.ts";

const clock = { start: 0, children: (hour) => [(hour + 1) % 12] };

test("sub-searches share maxStates and the statistics", () => {
  const context = SearchContext.from({ maxStates: 30 });
  const results = [1, 2, 3].map(() => explore(clock, { context }));
  expect(results.map(({ status, stats }) => [status, stats.marked])).toEqual([
    ["complete", 12],
    ["complete", 24],
    ["stopped", 30],
  ]);
});

test("a fork shares the signal, and not maxStates or the statistics", () => {
  const controller = new AbortController();
  const context = SearchContext.from({ maxStates: 1, signal: controller.signal });
  expect(explore(clock, { context: context.fork() }).states).toBe(12);
  expect(context.stats.marked).toBe(0);
  controller.abort();
  expect(explore(clock, { context: context.fork() }).reason).toBe("aborted");
});

test("throws when a limit conflicts with the context", () => {
  const context = SearchContext.from({ maxDepth: 1 });
  expect(() => explore(clock, { context, maxDepth: 2 })).toThrow("maxDepth differs");
});

test.each([{ maxStates: 171 }, { maxDepth: 2 }])(
  "bitmaps and the queue mark as many states at %o",
  (limits) => {
    const summarize = ({ reason, layers, stats }) => [reason, layers, stats.marked];
    const withQueue = explore(createHypercube(18), { ...limits, observer: { dequeue() {} } });
    expect(summarize(explore(createHypercube(18), limits))).toEqual(summarize(withQueue));
  },
);

test("an observer's return value does not change the search", () => {
  expect(explore(clock, { observer: { dequeue: () => [99] } }).states).toBe(12);
  expect(explore(clock, { getKnownChildren: () => [99] }).states).toBe(2);
});
