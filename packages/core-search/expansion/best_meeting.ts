import { getTolerance } from "../model/costs.ts";
import { NONE } from "../storage/marked_map.ts";

/** The cheapest path from a start to a goal that a search with costs has found so far. */
export class BestMeeting {
  /** The state that is on both sides, or that passed `isGoal`. */
  id: number = NONE;
  distance: number = Infinity;
  /** The lowest distance that ties with `distance`. */
  minTiedDistance: number = Infinity;
  /** Whether the search goes on until it has the states of every path that ties. */
  readonly includesTies: boolean;

  constructor(includesTies: boolean) {
    this.includesTies = includesTies;
  }

  /** Keeps the meeting at `id` if it is cheaper. */
  update(id: number, distance: number): void {
    if (distance >= this.minTiedDistance) return;
    this.id = id;
    this.distance = distance;
    this.minTiedDistance = distance - getTolerance(distance);
  }

  /** Whether the search may end, given that each path not yet found costs at least `minDistance`. */
  isFinal(minDistance: number): boolean {
    if (minDistance < this.minTiedDistance) return false;
    return (
      !this.includesTies ||
      minDistance === Infinity ||
      minDistance > this.distance + getTolerance(this.distance)
    );
  }
}
