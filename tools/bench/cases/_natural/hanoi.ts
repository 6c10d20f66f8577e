import type { NaturalProblem } from "./natural_problem.ts";

const DISC_COUNT = 13;

/** The towers of Hanoi as nested arrays. */
export function createHanoi(): NaturalProblem<number[][]> {
  return {
    problem: {
      start: [Array.from({ length: DISC_COUNT }, (_, index) => DISC_COUNT - index), [], []],
      isGoal: (pegs) => pegs[2].length === DISC_COUNT,
      children(pegs) {
        const states = [];
        for (let from = 0; from < 3; from++) {
          for (let to = 0; to < 3; to++) {
            const disc = pegs[from].at(-1);
            if (disc === undefined || disc >= (pegs[to].at(-1) ?? Infinity)) continue;
            const next = pegs.map((peg) => [...peg]);
            next[to].push(next[from].pop()!);
            states.push(next);
          }
        }
        return states;
      },
    },
    getLoopKey: (pegs) => JSON.stringify(pegs),
  };
}
