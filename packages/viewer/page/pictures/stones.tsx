import type { JSX } from "preact";
import { getCenteredRange } from "../model/centered_range.ts";
import type { PictureProps } from "./picture_props.ts";

const WIDTH = 560;
const WATER_Y = 190;
const MAX_STONE_COUNT = 11;

function Frog({ x }: { x: number }): JSX.Element {
  return (
    <g class="frog" style={{ translate: `${x}px ${WATER_Y - 24}px` }}>
      <path d="M-24 14q-4-22 12-16M24 14q4-22-12-16" class="legs" />
      <ellipse rx={19} ry={15} />
      {[-9, 9].map((eyeX) => (
        <g key={eyeX}>
          <circle cx={eyeX} cy={-14} r={7.5} />
          <circle class="eye" cx={eyeX} cy={-15} r={3.5} />
        </g>
      ))}
      <path class="smile" d="M-9-1q9 8 18 0" />
    </g>
  );
}

/** The stones around the frog, and its preceding jumps. */
export function Stones({
  picture,
  previousPictures,
}: PictureProps<"stones"> & {
  previousPictures: PictureProps<"stones">["picture"][];
}): JSX.Element {
  const { stones, at: stoneIndex } = picture;
  const visibleIndexes = getCenteredRange(stoneIndex, stones.length, MAX_STONE_COUNT);
  const [firstIndex, lastIndex] = [visibleIndexes[0], visibleIndexes.at(-1)!];
  // Blends index and position, so that gaps are visible and adjacent stones never overlap.
  const getStoneX = (index: number) => {
    if (firstIndex === lastIndex) return WIDTH / 2;
    if (index < firstIndex) return -40;
    const positionFraction =
      (stones[index] - stones[firstIndex]) / (stones[lastIndex] - stones[firstIndex]);
    return (
      40 +
      (WIDTH - 80) *
        (0.3 * positionFraction + (0.7 * (index - firstIndex)) / (lastIndex - firstIndex))
    );
  };
  const pathPictures = [...previousPictures, picture];
  const isLong = String(stones[lastIndex]).length > 4;
  return (
    <svg class="stones" viewBox={`0 20 ${WIDTH} 260`}>
      <rect class="water" y={WATER_Y} width={WIDTH} height={90} rx={16} />
      {visibleIndexes.map((index) => (
        <g key={index} transform={`translate(${getStoneX(index)} ${WATER_Y})`}>
          <ellipse class={index === stones.length - 1 ? "stone last" : "stone"} rx={18} ry={11} />
          <text class={isLong ? "long" : ""} y={isLong ? 26 + (index % 4) * 16 : 36}>
            {stones[index]}
          </text>
        </g>
      ))}
      {pathPictures.slice(1).map((landing, step) => {
        if (landing.at < firstIndex) return null;
        const [from, to] = [getStoneX(pathPictures[step].at), getStoneX(landing.at)];
        const arcHeight = Math.min(120, 44 + (to - from) * 0.45);
        return (
          <g key={step} class={landing === picture ? "jump changed" : "jump"}>
            <path
              d={`M${from} ${WATER_Y - 12}q${(to - from) / 2} ${-2 * arcHeight} ${to - from} 0`}
            />
            <text x={(from + to) / 2} y={WATER_Y - 26 - arcHeight}>
              {landing.jump}
            </text>
          </g>
        );
      })}
      <Frog x={getStoneX(stoneIndex)} />
    </svg>
  );
}
