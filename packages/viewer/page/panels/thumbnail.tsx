import type { JSX } from "preact";
import type { PuzzleAdapter } from "../model/puzzle_adapter.ts";
import { Frame } from "../pictures/frame.tsx";
import { truncate } from "../text/truncate.ts";

interface Props {
  adapter: PuzzleAdapter;
  state: unknown;
  previous?: unknown;
  caption: string;
  variant: string;
  isCurrent: boolean;
  onSelect: () => void;
}

/** A state as a small button: its picture if legible at that size, and otherwise its name. */
export function Thumbnail(props: Props): JSX.Element {
  const { adapter, state, previous, caption, variant, isCurrent, onSelect } = props;
  const picture = adapter.paint(state, previous);
  const name = truncate(adapter.getStateName(state), 200);
  const isLong = name.split(" ").some((word) => word.length > 6) || name.length > 12;
  return (
    <button
      class={`thumb ${variant}`}
      title={`${name} (${caption})`}
      aria-current={isCurrent}
      onClick={onSelect}
    >
      {picture.kind === "tiles" || picture.kind === "cars" ? (
        <Frame picture={picture} label={name} />
      ) : (
        <span class={isLong ? "words long" : "words"}>{truncate(name, 24)}</span>
      )}
      <small>{caption}</small>
    </button>
  );
}
