import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseInteger, readUrlState, updateUrlState, type UrlState } from "../loading/url_state.ts";
import type { StateRef } from "../model/state_ref.ts";
import type { Timeline } from "../model/timeline.ts";
import { type Playback, usePlayback } from "./use_playback.ts";

/** Browsers rate-limit `history.replaceState`. */
const URL_DEBOUNCE_MS = 120;

/** A selected state in the first (0) or second (1) trace. It is cleared when the time changes. */
export interface SelectedState extends StateRef {
  readonly traceOrdinal: number;
  readonly time: number;
}

function parseTime(urlState: UrlState, timeline: Timeline): number | undefined {
  const position = parseInteger(urlState.at);
  if (position === undefined) return undefined;
  return position < timeline.eventCount
    ? position
    : timeline.clamp(timeline.eventCount + (parseInteger(urlState.move) ?? 0));
}

function parseSelection(urlState: UrlState, time: number): SelectedState | undefined {
  const [, side, id, secondTraceSuffix] =
    /^(forward|backward)-(\d+)(-b)?$/.exec(urlState.state ?? "") ?? [];
  if (side === undefined) return undefined;
  return {
    side: side as StateRef["side"],
    id: Number(id),
    traceOrdinal: secondTraceSuffix ? 1 : 0,
    time,
  };
}

/**
 * Synchronizes the time and the selected state with the URL. The time follows `defaultTime` until
 * the URL or the user sets it.
 */
export function usePosition(
  timeline: Timeline,
  defaultTime: number,
): { playback: Playback; selected?: SelectedState; select: (selected?: SelectedState) => void } {
  const playback = usePlayback(timeline, parseTime(readUrlState(), timeline) ?? defaultTime);
  const { time, isPlaying, seek } = playback;
  const [selection, select] = useState(parseSelection(readUrlState(), time));
  const selected = selection?.time === time ? selection : undefined;
  const lastDefaultTime = useRef(readUrlState().at === undefined ? defaultTime : undefined);

  useLayoutEffect(() => {
    if (time !== lastDefaultTime.current || isPlaying || selected)
      lastDefaultTime.current = undefined;
    else if (time !== defaultTime) seek((lastDefaultTime.current = defaultTime));
    if (!selected) select(undefined);
  }, [time, defaultTime, selected]);

  useLayoutEffect(() => {
    if (lastDefaultTime.current !== undefined) return undefined;
    const urlState = {
      at: String(Math.min(time, timeline.eventCount)),
      move: time > timeline.eventCount ? String(time - timeline.eventCount) : undefined,
      state: selected && `${selected.side}-${selected.id}${selected.traceOrdinal ? "-b" : ""}`,
    };
    const timer = setTimeout(() => updateUrlState(urlState), URL_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [time, selected]);

  useEffect(() => {
    function handleHashChange() {
      const nextTime = parseTime(readUrlState(), timeline);
      if (nextTime === undefined) return;
      seek(nextTime);
      select(parseSelection(readUrlState(), nextTime));
    }
    addEventListener("hashchange", handleHashChange);
    return () => removeEventListener("hashchange", handleHashChange);
  }, [timeline]);

  return { playback, selected, select };
}
