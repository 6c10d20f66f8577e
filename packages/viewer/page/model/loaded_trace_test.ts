import { expect, test } from "vitest";
import { recordAndLoad } from "../test_support/traces.ts";

test("a bus-routes distance counts buses, and its moveCount includes stops", async () => {
  const trace = await recordAndLoad("bus-routes", { routes: [[1, 7]], source: 1, target: 7 });
  expect([trace.distance, trace.moveCount]).toEqual([1, 2]);
});
