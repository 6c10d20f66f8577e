import { createRandom } from "../../case.ts";
import type { NaturalProblem } from "./natural_problem.ts";

/** Lights Out on a 5×5 grid of booleans. */
export function createLightsOut(seed: number): NaturalProblem<boolean[][]> {
  const random = createRandom(seed);
  return {
    problem: {
      start: Array.from({ length: 5 }, () => Array.from({ length: 5 }, () => random(2) === 0)),
      isGoal: (grid) => grid.every((row) => !row.includes(true)),
      children: (grid) =>
        grid.flatMap((row, y) =>
          row.map((_, x) =>
            grid.map((lights, otherY) =>
              Math.abs(otherY - y) > 1
                ? lights
                : lights.map(
                    (isOn, otherX) => isOn !== Math.abs(otherX - x) + Math.abs(otherY - y) <= 1,
                  ),
            ),
          ),
        ),
    },
    getLoopKey: (grid) => grid.map((row) => row.map(Number).join("")).join(""),
  };
}
