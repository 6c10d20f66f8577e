import { createRandom } from "../../case.ts";
import { DIRECTIONS, type NaturalProblem } from "./natural_problem.ts";

const SIZE = 180;
const MOVES = [...DIRECTIONS, [0, 0]];

/** A grid whose obstacles move with time. A state is a flat object. */
export function createBlizzards(
  seed: number,
): NaturalProblem<{ x: number; y: number; time: number }> {
  const random = createRandom(seed);
  const grid = Array.from({ length: SIZE }, (_, y) =>
    Array.from({ length: SIZE }, (_, x) => (x > 5 && y > 5 ? ">v......"[random(8)] : ".")),
  );
  const wrap = (index: number) => ((index % SIZE) + SIZE) % SIZE;
  const isFree = (x: number, y: number, time: number) =>
    x >= 0 &&
    y >= 0 &&
    x < SIZE &&
    y < SIZE &&
    grid[y][wrap(x - time)] !== ">" &&
    grid[wrap(y - time)][x] !== "v";
  return {
    problem: {
      start: { x: 0, y: 0, time: 0 },
      isGoal: ({ x, y }) => x === SIZE - 1 && y === SIZE - 1,
      *children({ x, y, time }) {
        for (const [dx, dy] of MOVES)
          if (isFree(x + dx, y + dy, time + 1)) yield { x: x + dx, y: y + dy, time: time + 1 };
      },
    },
    getLoopKey: ({ x, y, time }) => `${x},${y},${time}`,
  };
}
