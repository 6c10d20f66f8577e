import { expect, test } from "vitest";
import { recordAndLoad } from "../test_support/traces.ts";

test("caches the marked cells of each pass separately", async () => {
  const knights = [
    [0, 0],
    [1, 4],
  ];
  const trace = await recordAndLoad("knights", { size: 5, knights });
  const firstCells = [trace.traceIndex.getPassEnd(1), trace.length].map((position) =>
    trace.cellCache.getMarkedCells(trace.getSnapshotView(position))[0].cells.get(0),
  );
  expect(firstCells).toEqual([0, 9]);
});
