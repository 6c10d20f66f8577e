import type { Problem } from "@breadthwise/core-search";

/**
 * A puzzle's problem. `unsolvable` is the reason, if it is known to be unsolvable without a search.
 */
export type PuzzleProblem<State> = Problem<State> & { unsolvable?: string };
