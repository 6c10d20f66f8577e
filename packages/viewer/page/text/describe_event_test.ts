import { formatEvent, record } from "@breadthwise/trace";
import { expect, test } from "vitest";
import { createView, loadFile, LOCK_INPUT, recordAndLoad } from "../test_support/traces.ts";
import { describeEvent } from "./describe_event.ts";

test("describes each event type in one sentence", async () => {
  const trace = await recordAndLoad("lock", LOCK_INPUT);
  const positions = [1, 4, 6, 7, 15, trace.length - 1, trace.length];
  expect(positions.map((position) => describeEvent(createView(trace, position)))).toEqual([
    "The search begins, from both ends.",
    "“0202” is a goal, so it is marked at depth 0 and joins the tail of the backward queue.",
    "“0000” leaves the head of the forward queue, and its children are looked at.",
    "“1000” is new, so it is marked at depth 1 and joins the tail of the forward queue.",
    "The forward layer at depth 1 is complete, with 8 states; the backward side grows next, with a frontier of 1 against 8.",
    "“1200” is marked on both sides, which gives a path of 6 turns.",
    "The search is over: the answer is 6 turns, found by marking 167 states.",
  ]);
  expect(describeEvent(createView(trace, trace.length, 1))).toBe(
    "Step 1 of 6, wheel 1 up, leads to “1000”.",
  );
});

test("includes the reason for an input that is proved unsolvable without a search", async () => {
  const trace = await recordAndLoad("sliding", { board: [[2, 1, 0]] });
  expect(describeEvent(createView(trace, trace.length))).toBe(
    `There is no solution: ${String(trace.player.end.result.reason)}.`,
  );
});

test("describes a search with costs by distance, and counts a replaced state once", async () => {
  const roads = { a: { b: 4, c: 1.5 }, b: {}, c: { b: 1 } };
  const edges = (from) => Object.entries(roads[from]).map(([to, cost]) => ({ to, cost }));
  const events = record({ start: "a", goal: "b", edges, lowerBound: () => 0 });
  const trace = await loadFile(new Blob(Array.from(events, (event) => `${formatEvent(event)}\n`)));
  expect(trace.strategyName).toBe("A*");
  expect([7, trace.length].map((position) => describeEvent(createView(trace, position)))).toEqual([
    "“b” is reached at a lower cost, so it joins the forward queue at distance 2.5.",
    "The search is over: the answer is cost 2.5, found by marking 3 states.",
  ]);
  expect(trace.getSnapshotView(5).forward.queuedIds).toEqual([2, 1]);
  expect(trace.getSnapshotView(7).forward).toMatchObject({ marked: 3, queuedIds: [3] });
});
