import type { JSX } from "preact";

export type Point = readonly [x: number, y: number];

/** Returns the length of a segment, and the transform that maps the x axis onto it. */
function getSegmentTransform(
  [x, y]: Point,
  [toX, toY]: Point,
): { length: number; transform: string } {
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return {
    length: Math.hypot(toX - x, toY - y),
    transform: `translate(${x} ${y}) rotate(${degrees})`,
  };
}

/** A ladder, from its foot to its top. A cell is 100 wide. */
export function LadderLink({ from, to }: { from: Point; to: Point }): JSX.Element {
  const { length, transform } = getSegmentTransform(from, to);
  const rungCount = Math.min(60, Math.floor(length / 26));
  const rungs = Array.from(
    { length: rungCount },
    (_, index) => `M${((index + 0.5) * length) / rungCount}-11v22`,
  );
  return (
    <path
      class="ladder-link"
      transform={transform}
      d={`M0-11h${length}M0 11h${length}${rungs.join("")}`}
    />
  );
}

/** A snake, from its head to its tail. */
export function SnakeLink({ from, to }: { from: Point; to: Point }): JSX.Element {
  const { length, transform } = getSegmentTransform(from, to);
  const bendCount = Math.max(2, Math.min(30, Math.round(length / 75)));
  const step = length / bendCount;
  const pathData = `M0 0q${step / 2} 32 ${step} 0${`t${step} 0`.repeat(bendCount - 1)}`;
  return (
    <g class="snake-link" transform={transform}>
      <path d={pathData} />
      <path class="scales" d={pathData} />
      <ellipse rx={16} ry={12} transform="rotate(35)" />
      <path class="eyes" d="M-7 2h0M-1-7h0" />
    </g>
  );
}
