import { expect, test } from "vitest";
import { LOCK_INPUT, recordAndLoad } from "../test_support/traces.ts";
import { TreeLayout } from "./tree_layout.ts";

test("findState inverts getPoint for every marked state", async () => {
  const trace = await recordAndLoad("lock", LOCK_INPUT);
  const snapshotView = trace.getSnapshotView(trace.length);
  const layout = new TreeLayout(snapshotView, { width: 600, height: 200 }, true);
  for (const side of snapshotView.sides) {
    for (let id = 0; id < side.marked; id++) {
      expect(layout.findState(snapshotView, layout.getPoint(side, id))).toEqual({
        side: side.name,
        id,
      });
    }
  }
});
