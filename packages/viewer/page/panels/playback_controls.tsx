import { formatInteger } from "@breadthwise/core-search/internal";
import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../hooks/use_keyboard_shortcuts.ts";
import { type Playback, SPEEDS } from "../hooks/use_playback.ts";
import { formatKey } from "../text/format_key.ts";

interface Props {
  playback: Playback;
  eventCount: number;
  actions: readonly Action[];
  /** The description of the current event. */
  children: ComponentChildren;
}

/** The playback controls, fixed at the bottom of the window. */
export function PlaybackControls({ playback, eventCount, actions, children }: Props): JSX.Element {
  const position = Math.min(playback.time, eventCount);
  const positionText = `Event ${formatInteger(position)} of ${formatInteger(eventCount)}`;
  const maxTextLength =
    `Event ${formatInteger(eventCount)} of ${formatInteger(eventCount)}`.length - 2;
  return (
    <section class="transport" aria-label="Time">
      <div aria-live={playback.isPlaying ? "off" : "polite"}>{children}</div>
      <div class="row">
        <div class="buttons">
          {actions
            .filter(({ icon }) => icon)
            .map(({ name, keys, icon, execute }) => (
              <button
                key={keys[0]}
                class={execute === playback.toggle ? "primary" : undefined}
                title={`${name} (${formatKey(keys[0])})`}
                aria-label={name}
                disabled={!execute}
                onClick={({ currentTarget, detail }) => {
                  // After a pointer click, Space must toggle playback and not activate this button
                  // again.
                  if (detail > 0) currentTarget.blur();
                  execute?.();
                }}
              >
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d={icon} />
                </svg>
              </button>
            ))}
        </div>
        <input
          type="range"
          aria-label="Event"
          aria-valuetext={positionText}
          max={eventCount}
          value={position}
          onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
        />
        <span class="position" style={{ minWidth: `${maxTextLength}ch` }}>
          {positionText}
        </span>
        <select
          aria-label="Events a second"
          value={playback.speed}
          onChange={({ currentTarget }) => playback.setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {formatInteger(speed)}/s
            </option>
          ))}
        </select>
      </div>
    </section>
  );
}
