import { createRandom } from "../../case.ts";
import { DIRECTIONS, type NaturalProblem } from "./natural_problem.ts";

type Point = { x: number; y: number };
type State = { player: Point; boxes: Point[] };

/** Nested objects, from a generator. */
export function createSokoban(seed: number): NaturalProblem<State> {
  const random = createRandom(seed);
  const walls = Array.from({ length: 12 }, (_, y) =>
    Array.from(
      { length: 12 },
      (_, x) => x % 11 === 0 || y % 11 === 0 || (x % 2 === 0 && y % 2 === 0 && random(3) === 0),
    ),
  );
  const boxes = [3, 5, 7, 9].map((y) => ({ x: 3 + 2 * random(3), y }));
  return {
    problem: {
      start: { player: { x: 1, y: 1 }, boxes },
      isGoal: (state) => state.boxes.every(({ x }) => x === 10),
      *children({ player, boxes }) {
        for (const [dx, dy] of DIRECTIONS) {
          const next = { x: player.x + dx, y: player.y + dy };
          if (walls[next.y][next.x]) continue;
          const index = boxes.findIndex(({ x, y }) => x === next.x && y === next.y);
          if (index < 0) {
            yield { player: next, boxes };
            continue;
          }
          const box = { x: next.x + dx, y: next.y + dy };
          if (walls[box.y][box.x] || boxes.some(({ x, y }) => x === box.x && y === box.y)) continue;
          yield {
            player: next,
            boxes: boxes.with(index, box).sort((a, b) => a.y - b.y || a.x - b.x),
          };
        }
      },
    },
    getLoopKey: (state) => JSON.stringify(state),
  };
}
