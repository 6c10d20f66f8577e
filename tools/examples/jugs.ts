import type { Problem } from "@breadthwise/core-search";

/** Measure 4 litres with a jug of 3 and a jug of 5. */
const jugs: Problem<[small: number, large: number]> = {
  start: [0, 0],
  *children([small, large]) {
    yield [3, large];
    yield [small, 5];
    yield [0, large];
    yield [small, 0];
    for (const poured of [Math.min(small, 5 - large), -Math.min(large, 3 - small)]) {
      yield [small - poured, large + poured];
    }
  },
  isGoal: ([, large]) => large === 4,
};
export default jugs;
