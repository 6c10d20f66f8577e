import type { PlainProblem } from "@breadthwise/core-search";

/** A problem as people write it, without regard to the engine. */
export interface NaturalProblem<State> {
  readonly problem: PlainProblem<State> & { start: State; isGoal(state: State): boolean };
  /** The key that a hand-written loop would use, if the problem has no `key`. */
  getLoopKey?(state: State): string | number;
}

export const DIRECTIONS: readonly (readonly [number, number])[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * The usual hand-written BFS, with a `Map` to each state's parent. Returns the depth at which it
 * reaches a goal or has marked more than `maxStates` states.
 */
export function searchWithMapLoop<State>(
  { problem, getLoopKey = problem.key as (state: State) => string }: NaturalProblem<State>,
  maxStates: number,
): number {
  const parents = new Map<unknown, State | undefined>([[getLoopKey(problem.start), undefined]]);
  for (let depth = 1, layer = [problem.start]; layer.length > 0; depth++) {
    const nextLayer = [];
    for (const state of layer) {
      for (const child of problem.children(state)) {
        const key = getLoopKey(child);
        if (parents.has(key)) continue;
        parents.set(key, state);
        if (parents.size > maxStates || problem.isGoal(child)) return depth;
        nextLayer.push(child);
      }
    }
    layer = nextLayer;
  }
  return -1;
}
