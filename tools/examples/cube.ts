import type { Problem } from "@breadthwise/core-search";
import { type PermutationState, problem } from "@breadthwise/puzzles-permutation";

/** A 2×2×2 cube with one corner fixed. A move gives each position's source, and the twist it adds. */
const definition = {
  orbits: [{ orbitName: "CORNERS", numPieces: 7, numOrientations: 3 }],
  defaultPattern: [1, 2, 3, 4, 5, 6, 7],
  moves: {
    U: { CORNERS: { permutation: [3, 0, 1, 2, 4, 5, 6], orientationDelta: [0, 0, 0, 0, 0, 0, 0] } },
    R: { CORNERS: { permutation: [4, 1, 2, 0, 6, 5, 3], orientationDelta: [2, 0, 0, 1, 1, 0, 2] } },
    F: { CORNERS: { permutation: [1, 5, 2, 3, 0, 4, 6], orientationDelta: [1, 2, 0, 0, 2, 1, 0] } },
  },
};
export default problem({ definition, start: [2, 1, 3, 4, 5, 6, 7] }) as Problem<PermutationState>;
