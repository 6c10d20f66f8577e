import type { EdgeProblem } from "@breadthwise/core-search";
import { formatPosition, parseLevel, type Position } from "./xsb.ts";

/** Sokoban, a step at a time. A move is named l, u, r or d, in capitals if it pushes. */
export default function createMoveProblem(text: string): EdgeProblem<Position> {
  const level = parseLevel(text);
  const { cells, steps, start } = level;
  return {
    start,
    isGoal: ({ boxes }) => boxes.every((box) => cells[box] === "."),
    *edges({ player, boxes }) {
      for (const [direction, step] of steps.entries()) {
        const [next, beyond] = [player + step, player + 2 * step];
        if (cells[next] === "#") continue;
        if (!boxes.includes(next)) yield { to: { player: next, boxes }, label: "lurd"[direction] };
        else if (cells[beyond] !== "#" && !boxes.includes(beyond)) {
          const moved = boxes.with(boxes.indexOf(next), beyond).sort((a, b) => a - b);
          yield { to: { player: next, boxes: moved }, label: "LURD"[direction] };
        }
      }
    },
    formatState: (position) => formatPosition(level, position),
  };
}
