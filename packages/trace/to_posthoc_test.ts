import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { Player, record, toPosthoc } from "./mod.ts";
import { forEachGraph, createSearchCases } from "./test_support/graphs.ts";
import { doublingProblem } from "./test_support/traces.ts";

const exportEvents = (events) => JSON.parse([...toPosthoc(new Player(events))].join("\n"));

test("each state is a node with a string id, one parent and unique coordinates", () =>
  forEachGraph((graph, random) => {
    for (const { problem, options } of createSearchCases(graph, random)) {
      const events = [...record(problem, options)];
      const nodes = new Map();
      for (const { type: _, ...node } of exportEvents(events).events) {
        assert.equal(typeof node.id, "string");
        assert.ok(node.pId === undefined || nodes.get(node.pId).g === node.g - 1);
        assert.deepEqual(nodes.getOrInsert(node.id, node), node);
      }
      const positions = new Set(nodes.values().map(({ x, y }) => `${x},${y}`));
      assert.equal(positions.size, events.filter(({ type }) => type === "enqueue").length);
    }
  }, 50));

test("no trace data reaches the views, which Posthoc evaluates", () => {
  const problem = { start: "${{ 1 }}", goal: "b", children: () => ["b"] };
  const { version, views, events } = exportEvents(record(problem, { puzzle: "${{ 2 }}" }));
  expect(version).toBe("1.4.0");
  expect(views).toEqual(exportEvents(record(doublingProblem)).views);
  expect(events.map(({ type }) => type)).toEqual([
    "source",
    "expanding",
    "generating",
    "closing",
    "end",
  ]);
});

test("throws for a trace at level layers", () => {
  expect(() => exportEvents(record(doublingProblem, { level: "layers" }))).toThrow(/no states/);
});
