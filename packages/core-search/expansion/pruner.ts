/** Decides which children a bounded pass keeps. */
export class Pruner {
  /** The number of moves that a child in the next layer may still need. */
  remainingDepth = 0;
  /** The minimum by which a skipped child's depth plus bound exceeded the limit. */
  minExcess: number = Infinity;

  /** `bound` must be a non-negative number. */
  acceptsBound(bound: number): boolean {
    const excess = bound - this.remainingDepth;
    if (excess <= 0) return true;
    if (excess < this.minExcess) this.minExcess = excess;
    return false;
  }
}
