import type { SearchSpace } from "../expansion/search_space.ts";

/**
 * What a solved pass knows of the distances from the starts. A path from a start to a goal is a
 * shortest one if and only if each of its states has the distance at which the path reaches it.
 */
export interface PathDistances<State> {
  readonly space: SearchSpace<State>;
  /** The bytes that the pass holds. */
  readonly byteLength: number;
  hasDistance(id: number, distance: number): boolean;
  /** Whether a shortest path ends at a state that has `distance`. */
  isGoal(id: number, state: State, distance: number): boolean;
  /** Whether a shortest path may continue from a state that has `distance` and is not a goal. */
  canContinue(distance: number): boolean;
}
