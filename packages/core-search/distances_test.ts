import { describe, expect, test } from "vitest";
import { distances } from "./mod.ts";
import {
  assertForGraphs,
  models,
  getNaiveDistances,
  getNaivePaths,
} from "./test_support/graphs.ts";

describe.each(models)("over %s", (_, model) => {
  test.each(["starts", "goals"])("a table from the %s agrees with the oracle", async (from) => {
    await assertForGraphs((graph) => {
      const { problem, wrap, unwrap } = model(graph);
      const table = distances(problem, { from });
      const expected = getNaiveDistances(
        from === "starts" ? graph.children : graph.parents,
        graph[from],
      );
      expect(Array.from(table, ({ depth }) => depth)).toEqual(
        expected.filter(Number.isFinite).toSorted((a, b) => a - b),
      );
      expected.forEach((distance, node) => {
        expect(table.distanceTo(wrap(node)) ?? Infinity).toBe(distance);
        const paths = getNaivePaths({ ...graph, [from === "starts" ? "goals" : "starts"]: [node] });
        const path = table.pathTo(wrap(node));
        if (paths.length === 0) expect(path).toBeUndefined();
        else expect(paths.map(String)).toContain(String(path.map(unwrap)));
      });
    }, 200);
  });
});

test("a stopped table answers only for its complete layers", () => {
  const table = distances({ start: 1, children: (n) => [2 * n, 2 * n + 1] }, { maxStates: 5 });
  expect(table).toMatchObject({ status: "stopped", layers: [1, 2] });
  expect([3, 4].map(table.distanceTo)).toEqual([1, undefined]);
});
