import { expect, test } from "vitest";
import { Timeline } from "./timeline.ts";

const shortTrack = { length: 10, moveCount: 3, layerEndPositions: [3, 7], meetingPositions: [9] };
const longTrack = {
  length: 20,
  moveCount: 2,
  layerEndPositions: [3, 5, 15],
  meetingPositions: [19],
};

test("steps to the layer ends of either track, then to the ends of the timeline", () => {
  const timeline = new Timeline([shortTrack, longTrack]);
  const times = [0, 3, 5, 7, 15, 20, 23];
  expect(times.map((time) => timeline.getNextLayerTime(time))).toEqual([...times.slice(1), 23]);
  expect(times.map((time) => timeline.getPreviousLayerTime(time))).toEqual([
    0,
    ...times.slice(0, -1),
  ]);
});

test("cycles through the meetings in ascending order", () => {
  const timeline = new Timeline([longTrack, shortTrack]);
  expect([0, 9, 19].map((time) => timeline.getNextMeetingTime(time))).toEqual([9, 19, 9]);
  expect(
    new Timeline([{ ...shortTrack, meetingPositions: [] }]).getNextMeetingTime(0),
  ).toBeUndefined();
});
