import { expect, test } from "vitest";
import { LOCK_INPUT, recordAndLoad } from "../test_support/traces.ts";

test("a layer boundary records both frontier sizes and the side expanded next", async () => {
  const { traceIndex, length } = await recordAndLoad("lock", LOCK_INPUT);
  const boundaries = traceIndex.getRecentBoundaries(length, 4);
  expect(
    boundaries.map(({ forward, backward, expandedSide }) => [forward, backward, expandedSide]),
  ).toEqual([
    [8, 6, "backward"],
    [8, 28, "forward"],
    [31, 28, "backward"],
    [31, 84, "forward"],
  ]);
});
