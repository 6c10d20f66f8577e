import type { SearchSpace } from "../expansion/search_space.ts";
import { testGoal } from "../model/call_rules.ts";
import { getTolerance } from "../model/costs.ts";
import type { WeightedPass } from "../strategies/weighted_pass.ts";
import type { PathDistances } from "./path_distances.ts";

/**
 * The distances of a solved pass with costs that included ties. One side or the other has expanded each
 * state of each shortest path, so that side's distance is exact.
 */
export class WeightedDistances<State> implements PathDistances<State> {
  readonly space: SearchSpace<State>;
  readonly #pass: WeightedPass<State>;
  readonly #distance: number;
  readonly #tolerance: number;

  constructor(pass: WeightedPass<State>) {
    this.#pass = pass;
    this.space = pass.forward.space;
    this.#distance = pass.route!.distance;
    this.#tolerance = getTolerance(this.#distance);
  }

  get byteLength(): number {
    return this.#pass.forward.byteLength;
  }

  hasDistance(id: number, distance: number): boolean {
    const { forward, backward } = this.#pass;
    const isOnBackwardSide = backward !== undefined && backward.labels.isMarked(id);
    const expectedDistance =
      isOnBackwardSide && (!forward.labels.isMarked(id) || forward.labels.isOpen(id))
        ? this.#distance - backward.labels.getDistance(id)
        : forward.labels.findDistance(id);
    return (
      Math.abs(distance - expectedDistance) <= this.#tolerance &&
      distance <= this.#distance + this.#tolerance
    );
  }

  isGoal(id: number, state: State, distance: number): boolean {
    if (distance < this.#distance - this.#tolerance) return false;
    const { problem } = this.space;
    return problem.isGoal && !problem.packed
      ? testGoal(problem, state)
      : this.#pass.forward.isGoal(id);
  }

  canContinue(): boolean {
    return true;
  }
}
