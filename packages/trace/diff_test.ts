import { expect, test } from "vitest";
import { diff, record } from "./mod.ts";
import { doublingProblem } from "./test_support/traces.ts";

const events = [...record(doublingProblem)];

test("ignores batch boundaries and the order of fields", async () => {
  const replaceState = (state) => events.with(1, { ...events[1], state });
  const first = replaceState({ a: 1, b: new Set([1, 2]) });
  const second = replaceState({ b: new Set([2, 1]), a: 1 });
  expect((await diff([first], [[], ...second.map((event) => [event])])).isSame).toBe(true);
});

test("reports a changed event at its line", async () => {
  for (const [index, event] of events.entries()) {
    const b = event.type === "enqueue" ? { ...event, state: "1" } : { ...event, id: -1 };
    const { partings } = await diff([events], [events.with(index, b)]);
    expect(partings).toEqual([{ line: index + 1, a: event, b }]);
  }
});

test("a prefix diverges after its last line, and both traces are counted in full", async () => {
  const difference = await diff([events.slice(0, 6)], [events]);
  expect(difference.partings).toEqual([{ line: 7, a: undefined, b: events[6] }]);
  expect(difference.events).toEqual({ a: 6, b: events.length });
  expect(difference.layers.a).toEqual([{ forward: [1, 1], backward: [] }]);
  expect(difference.layers.b[0].forward).toEqual([1, 1, 2, 3, 5, 8, 13, 21]);
});
