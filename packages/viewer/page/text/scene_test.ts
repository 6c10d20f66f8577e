import { expect, test } from "vitest";
import { createView, LOCK_INPUT, recordAndLoad } from "../test_support/traces.ts";
import { getScene } from "./scene.ts";

const getStates = (path) =>
  Array.from({ length: path.length }, (_, position) => path.getState(position));

test("the meeting scene has the full solution path, indexed at the meeting state", async () => {
  const trace = await recordAndLoad("lock", LOCK_INPUT);
  const { kind, path, index } = getScene(createView(trace, trace.meetingPositions[0]));
  expect([kind, index]).toEqual(["meeting", 3]);
  expect(getStates(path)).toEqual(trace.player.solution());
});

test("plays the paths of a knights trace in sequence", async () => {
  const knights = [
    [0, 0],
    [1, 4],
  ];
  const trace = await recordAndLoad("knights", { size: 5, knights });
  const { path, index } = getScene(createView(trace, trace.length, trace.solutions[0].length));
  expect([index, path.getState(0)]).toEqual([0, knights[1]]);
  expect(trace.explanation.at(-1)).toMatch(/^They gather/);
});
