import type { DistanceTable } from "@breadthwise/core-search";
import type { Square } from "./squares.ts";

/** -1 as a uint32, which compares greater than any distance. */
const UNREACHABLE = 2 ** 32 - 1;

/**
 * Writes the distance of every square to `days`, by key; -1 for a square that is not in `table`.
 */
export function writeDistances(table: DistanceTable<Square>, days: Int32Array): Int32Array {
  days.fill(-1);
  for (let depth = 0; depth < table.layers.length; depth++) {
    const keys = table.getLayerKeys(depth);
    for (let index = 0; index < keys.length; index++) days[keys[index]] = depth;
  }
  return days;
}

/**
 * The maximum and the sum of the knights' distances to each square. Uses 16 bytes per square,
 * independent of the number of knights.
 */
export class ArrivalTimes {
  readonly #days: Int32Array;
  readonly #maxDays: Uint32Array;
  readonly #totalJumps: Float64Array;

  constructor(squareCount: number) {
    this.#days = new Int32Array(squareCount);
    this.#maxDays = new Uint32Array(squareCount);
    this.#totalJumps = new Float64Array(squareCount);
  }

  /** Accumulates one knight's distance table. */
  add(table: DistanceTable<Square>): void {
    const days = writeDistances(table, this.#days);
    const maxDays = this.#maxDays;
    const totalJumps = this.#totalJumps;
    for (let key = 0; key < days.length; key++) {
      const day = days[key];
      if (day >>> 0 > maxDays[key]) maxDays[key] = day;
      totalJumps[key] += day;
    }
  }

  /**
   * Returns the square with the lowest maximum distance, then the lowest total, then the lowest
   * key.
   */
  findBestSquare(): { key: number; distance: number; total: number } | undefined {
    const maxDays = this.#maxDays;
    const totalJumps = this.#totalJumps;
    let best = 0;
    for (let key = 1; key < maxDays.length; key++) {
      if (maxDays[key] > maxDays[best]) continue;
      if (maxDays[key] < maxDays[best] || totalJumps[key] < totalJumps[best]) best = key;
    }
    if (maxDays[best] === UNREACHABLE) return undefined;
    return {
      key: best,
      distance: maxDays[best],
      total: totalJumps[best],
    };
  }
}
