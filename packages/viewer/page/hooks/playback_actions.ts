import type { Timeline } from "../model/timeline.ts";
import type { Action } from "./use_keyboard_shortcuts.ts";
import { type Playback, SPEEDS } from "./use_playback.ts";

/** Returns the playback actions, in the order of their buttons. */
export function createPlaybackActions(timeline: Timeline, playback: Playback): Action[] {
  const { time, isPlaying, speed, seek, toggle, setSpeed } = playback;
  const createSeekHandler = (getTime: (currentTime: number) => number) => () => seek(getTime);
  const createSpeedHandler = (offset: number) => () =>
    setSpeed(SPEEDS[SPEEDS.indexOf(speed) + offset] ?? speed);
  const meetingTime = timeline.getNextMeetingTime(time);
  return [
    {
      name: "Go to the start",
      keys: ["Home"],
      icon: "M6 6v12M18 6l-7 6 7 6",
      execute: createSeekHandler(() => 0),
    },
    {
      name: "Back one layer",
      keys: ["[", "PageUp"],
      icon: "M11 6l-6 6 6 6M19 6l-6 6 6 6",
      execute: createSeekHandler((currentTime) => timeline.getPreviousLayerTime(currentTime)),
    },
    {
      name: "Back one event",
      keys: ["ArrowLeft"],
      icon: "M15 6l-6 6 6 6",
      execute: createSeekHandler((currentTime) => currentTime - 1),
    },
    {
      name: isPlaying ? "Pause" : "Play",
      keys: [" ", "k"],
      icon: isPlaying ? "M7 6h2v12H7zM15 6h2v12h-2z" : "M8 5.5v13l11-6.5z",
      execute: toggle,
    },
    {
      name: "On one event",
      keys: ["ArrowRight"],
      icon: "M9 6l6 6-6 6",
      execute: createSeekHandler((currentTime) => currentTime + 1),
    },
    {
      name: "On one layer",
      keys: ["]", "PageDown"],
      icon: "M5 6l6 6-6 6M13 6l6 6-6 6",
      execute: createSeekHandler((currentTime) => timeline.getNextLayerTime(currentTime)),
    },
    {
      name: "Go to the meeting",
      keys: ["m"],
      icon: "M3 7l5 5-5 5M21 7l-5 5 5 5M12 12h0",
      execute: meetingTime === undefined ? undefined : createSeekHandler(() => meetingTime),
    },
    {
      name: "Go to the end",
      keys: ["End"],
      icon: "M18 6v12M6 6l7 6-7 6",
      execute: createSeekHandler((currentTime) =>
        currentTime < timeline.eventCount ? timeline.eventCount : timeline.end,
      ),
    },
    { name: "Faster", keys: ["+", "="], execute: createSpeedHandler(1) },
    { name: "Slower", keys: ["-"], execute: createSpeedHandler(-1) },
  ];
}
