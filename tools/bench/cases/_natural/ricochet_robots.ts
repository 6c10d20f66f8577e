import { createRandom } from "../../case.ts";
import { DIRECTIONS, type NaturalProblem } from "./natural_problem.ts";

type State = Record<string, number[]>;

/** Robots that slide until they hit something. A state is a dictionary of positions. */
export function createRicochetRobots(seed: number): NaturalProblem<State> {
  const random = createRandom(seed);
  const walls = Array.from({ length: 18 }, (_, y) =>
    Array.from(
      { length: 18 },
      (_, x) => x % 17 === 0 || y % 17 === 0 || (x % 15 !== 1 && y % 15 !== 1 && random(12) === 0),
    ),
  );
  return {
    problem: {
      start: { red: [1, 1], green: [16, 1], blue: [1, 16], yellow: [16, 16] },
      isGoal: ({ red, blue }) => red[0] === 8 && red[1] === 8 && blue[0] === 9 && blue[1] === 9,
      *children(robots) {
        const positions = Object.values(robots);
        for (const [color, [fromX, fromY]] of Object.entries(robots)) {
          for (const [dx, dy] of DIRECTIONS) {
            let [x, y] = [fromX, fromY];
            while (
              !walls[y + dy][x + dx] &&
              !positions.some((other) => other[0] === x + dx && other[1] === y + dy)
            ) {
              x += dx;
              y += dy;
            }
            if (x !== fromX || y !== fromY) yield { ...robots, [color]: [x, y] };
          }
        }
      },
    },
    getLoopKey: (robots) => JSON.stringify(robots),
  };
}
