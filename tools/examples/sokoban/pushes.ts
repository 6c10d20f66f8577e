import type { EdgeProblem } from "@breadthwise/core-search";
import { createPushBound } from "./push_bound.ts";
import { BLOCKED, formatPosition, markRegion, parseLevel, type Position, REACHED } from "./xsb.ts";

/** Sokoban, a push at a time. Walking is free, so the player is kept on the first cell that it can walk to. */
export default function createPushProblem(text: string): EdgeProblem<Position> {
  const level = parseLevel(text);
  const { width, cells, steps, start } = level;
  const normalize = (position: Position) => ({
    player: markRegion(level, position).indexOf(REACHED),
    boxes: position.boxes,
  });
  return {
    start: normalize(start),
    isGoal: ({ boxes }) => boxes.every((box) => cells[box] === "."),
    *edges(position) {
      const { boxes } = position;
      const marks = markRegion(level, position);
      for (const [index, box] of boxes.entries()) {
        for (const [direction, step] of steps.entries()) {
          if (marks[box - step] !== REACHED || marks[box + step] === BLOCKED) continue;
          const moved = boxes.with(index, box + step).sort((a, b) => a - b);
          const label = `${Math.floor(box / width)},${box % width} ${"LURD"[direction]}`;
          yield { to: normalize({ player: box, boxes: moved }), label };
        }
      }
    },
    lowerBound: createPushBound(level),
    formatState: (position) => formatPosition(level, position),
  };
}
