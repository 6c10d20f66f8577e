import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Timeline } from "../model/timeline.ts";

/** In events per second. */
export const SPEEDS: readonly number[] = [1, 2, 4, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 1e6];
/** The approximate maximum durations of a search and its solution at the default speed. */
const MAX_SEARCH_SECONDS = 40;
const MAX_SOLUTION_SECONDS = 12;
const MIN_MOVES_PER_SECOND = 1.6;
/**
 * A longer frame interval indicates a hidden tab, and is clamped so that playback does not skip.
 */
const MAX_FRAME_MS = 250;

/** The current time on a timeline, and its controls. */
export interface Playback {
  readonly time: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  /** Pauses at `time`, which may be a function of the current time. */
  seek(time: number | ((currentTime: number) => number)): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

/** Plays `timeline`, starting paused at `initialTime`. */
export function usePlayback(timeline: Timeline, initialTime: number): Playback {
  const { eventCount, end } = timeline;
  const defaultSpeed =
    SPEEDS.find((speed) => speed >= 4 && speed * MAX_SEARCH_SECONDS >= eventCount) ?? 1e6;
  const [time, setTime] = useState(timeline.clamp(initialTime));
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(defaultSpeed);
  const exactTime = useRef(time);

  function updateTime(nextTime: number) {
    exactTime.current = timeline.clamp(nextTime);
    setTime(Math.floor(exactTime.current));
  }

  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    const speedFactor = Math.sqrt(speed / defaultSpeed);
    const moveSpeed =
      Math.max(MIN_MOVES_PER_SECOND, (end - eventCount) / MAX_SOLUTION_SECONDS) * speedFactor;
    let lastFrameTime = performance.now();
    let frameId = requestAnimationFrame(function advanceFrame() {
      const seconds = Math.min(performance.now() - lastFrameTime, MAX_FRAME_MS) / 1000;
      lastFrameTime = performance.now();
      const currentTime = exactTime.current;
      updateTime(
        currentTime < eventCount
          ? Math.min(currentTime + speed * seconds, eventCount)
          : currentTime + moveSpeed * seconds,
      );
      if (exactTime.current === end) setPlaying(false);
      else frameId = requestAnimationFrame(advanceFrame);
    });
    return () => cancelAnimationFrame(frameId);
  }, [isPlaying, speed, timeline]);

  return {
    time,
    isPlaying,
    speed,
    setSpeed,
    seek(target) {
      setPlaying(false);
      updateTime(typeof target === "number" ? target : target(Math.floor(exactTime.current)));
    },
    toggle() {
      if (!isPlaying && exactTime.current === end) updateTime(0);
      setPlaying((wasPlaying) => !wasPlaying);
    },
  };
}
