import { createRandom } from "../../case.ts";
import type { NaturalProblem } from "./natural_problem.ts";

const COLORS = ["red", "green", "blue", "yellow", "pink", "grey", "orange", "purple"];

/** Tubes of colored balls, as arrays of strings. The order of the tubes is ignored by a `key`. */
export function createBallSort(seed: number): NaturalProblem<string[][]> {
  const random = createRandom(seed);
  const balls = COLORS.flatMap((color) => [color, color, color, color]);
  const tubes = COLORS.map(() =>
    Array.from({ length: 4 }, () => balls.splice(random(balls.length), 1)[0]),
  );
  return {
    problem: {
      start: [...tubes, [], [], [], []],
      isGoal: (state) =>
        state.every((tube) => tube.length % 4 === 0 && tube.every((ball) => ball === tube[0])),
      *children(state) {
        for (const [from, source] of state.entries()) {
          const ball = source.at(-1);
          if (!ball) continue;
          for (const [to, target] of state.entries()) {
            if (to === from || target.length === 4 || (target.length > 0 && target.at(-1) !== ball))
              continue;
            yield state.with(from, source.slice(0, -1)).with(to, [...target, ball]);
          }
        }
      },
      key: (state) =>
        state
          .map((tube) => tube.join())
          .sort()
          .join("|"),
    },
  };
}
