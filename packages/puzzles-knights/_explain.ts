import { formatCount } from "@breadthwise/core-search/internal";
import type { Figure, Paragraph } from "@breadthwise/puzzle-kit";
import type { Gathered } from "./_gathering.ts";
import { checkInput, type CheckedInput, type KnightsInput } from "./input.ts";
import { computeDistanceMap } from "./solve.ts";
import { type Square, formatSquare } from "./squares.ts";

const MAX_DRAWN_SIDE = 26;
const MAX_DISTANCE_MAPS = 16;
const MAX_LISTED_SQUARES = 12;

function drawDistanceMap(input: CheckedInput, knight: Square, meetingSquare: Square): Figure {
  const rows = computeDistanceMap({ ...input, knights: [knight] }).map((row) =>
    row.map((days) => (days < 0 ? "·" : String(days))),
  );
  for (const [x, y] of input.blocked) rows[x][y] = "#";
  rows[meetingSquare[0]][meetingSquare[1]] = `*${rows[meetingSquare[0]][meetingSquare[1]]}`;
  return { caption: `from ${formatSquare(knight, input.size)}`, picture: { kind: "table", rows } };
}

function describeDistanceMaps(input: CheckedInput, meetingSquare: Square): Paragraph[] {
  const { knights, size } = input;
  if (Math.max(...size) > MAX_DRAWN_SIDE) {
    return [`Distance maps are shown for boards of up to ${MAX_DRAWN_SIDE}×${MAX_DRAWN_SIDE}.`];
  }
  const sourceDescription =
    knights.length > MAX_DISTANCE_MAPS ? `the first ${MAX_DISTANCE_MAPS} knights` : "each knight";
  return [
    `Jumps from ${sourceDescription}, with x down and y across; * marks the meeting square.`,
    knights
      .slice(0, MAX_DISTANCE_MAPS)
      .map((knight) => drawDistanceMap(input, knight, meetingSquare)),
  ];
}

/** Describes the distance maps, each knight's path and the meeting square. */
export function explainSolution(
  { square, distance, total, paths }: Gathered,
  rawInput: KnightsInput,
): Paragraph[] {
  const input = checkInput(rawInput);
  const toSquareName = (square: Square) => formatSquare(square, input.size);
  const pathLines = paths.map((path, knight) => {
    const squareNames =
      path.length > MAX_LISTED_SQUARES
        ? [...path.slice(0, 3).map(toSquareName), "…", toSquareName(square)]
        : path.map(toSquareName);
    return `Knight ${knight + 1}, ${formatCount(path.length - 1, "jump")}: ${squareNames.join(" → ")}`;
  });
  const summary = `They gather on ${toSquareName(square)} in ${formatCount(distance, "day")} and ${formatCount(total, "jump")}.`;
  return [...describeDistanceMaps(input, square), ...pathLines, summary];
}
