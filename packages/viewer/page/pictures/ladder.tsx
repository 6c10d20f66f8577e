import type { JSX } from "preact";
import type { PictureProps } from "./picture_props.ts";

const LETTER_PITCH = 64;
const RUNG_PITCH = 76;
const MAX_RUNG_COUNT = 6;

type Word = PictureProps<"word">["picture"];

/** A word, on the rung below its predecessors. */
export function Ladder({
  picture,
  previousPictures,
}: PictureProps<"word"> & { previousPictures: Word[] }): JSX.Element {
  const words = [...previousPictures, picture].slice(-MAX_RUNG_COUNT);
  const width = Math.max(1, picture.letters.length) * LETTER_PITCH + 56;
  const height = Math.max(words.length, 4) * RUNG_PITCH + 24;
  const rungs = Array.from(
    { length: Math.max(words.length, 4) },
    (_, rung) => 50 + rung * RUNG_PITCH,
  );
  return (
    <svg class="ladder" viewBox={`0 0 ${width} ${height}`}>
      <path
        class="rails"
        d={`M8 6V${height - 6}M${width - 8} 6V${height - 6}${rungs.map((y) => `M8 ${y}H${width - 8}`).join("")}`}
      />
      {words.map(({ letters, changed }, rung) =>
        letters.map((letter, index) => (
          <g
            key={`${rung} ${index}`}
            class={`piece ${index === changed ? "changed" : ""} ${rung < words.length - 1 ? "past" : ""}`}
            transform={`translate(${31 + index * LETTER_PITCH} ${rungs[rung] - 29})`}
          >
            <rect width={58} height={58} rx={10} />
            <text x={29} y={29}>
              {letter}
            </text>
          </g>
        )),
      )}
    </svg>
  );
}
