import { getTolerance } from "@breadthwise/core-search/internal";

/** Whether `distance` is below `other`, and does not tie with it. */
export function isShorter(distance: number, other: number): boolean {
  return distance < other - getTolerance(other);
}
