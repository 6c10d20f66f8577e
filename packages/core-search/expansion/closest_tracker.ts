import { createReturnValueError } from "../model/call_rules.ts";
import { NONE } from "../storage/marked_map.ts";

/** Keeps the first state with the lowest `closestBy` score. States must come in order of distance. */
export class ClosestTracker<State> {
  id: number = NONE;
  distance = 0;
  #minScore = Infinity;
  readonly #getScore: (state: State) => number;

  constructor(getScore: (state: State) => number) {
    this.#getScore = getScore;
  }

  visit(id: number, state: State, distance: number): void {
    const score: unknown = this.#getScore(state);
    if (typeof score !== "number" || Number.isNaN(score))
      throw createReturnValueError("closestBy", state, score, "a number");
    if (score >= this.#minScore && this.id !== NONE) return;
    this.#minScore = score;
    this.id = id;
    this.distance = distance;
  }
}
