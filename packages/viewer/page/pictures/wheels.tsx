import type { JSX } from "preact";
import type { PictureProps } from "./picture_props.ts";

const WHEEL_PITCH = 76;

/** A padlock, with each wheel's current and adjacent symbols. */
export function Wheels({ picture: { wheels, changed } }: PictureProps<"wheels">): JSX.Element {
  const width = wheels.length * WHEEL_PITCH + 40;
  const radius = Math.min(80, width / 2 - 26);
  return (
    <svg class="wheels" viewBox={`0 -124 ${width} 330`}>
      <path
        class="shackle"
        d={`M${width / 2 - radius} 8v-36a${radius} ${radius} 0 0 1 ${2 * radius} 0v36`}
      />
      <rect class="tray" width={width} height={204} rx={26} />
      {wheels.map(({ up, symbol, down }, index) => (
        <g
          key={index}
          class={index === changed ? "piece changed" : "piece"}
          transform={`translate(${24 + index * WHEEL_PITCH} 20)`}
        >
          <rect class="drum" width={68} height={164} rx={14} />
          <rect y={46} width={68} height={72} rx={10} />
          <text class="aside" x={34} y={25}>
            {up}
          </text>
          <text x={34} y={84}>
            {symbol}
          </text>
          <text class="aside" x={34} y={142}>
            {down}
          </text>
        </g>
      ))}
    </svg>
  );
}
