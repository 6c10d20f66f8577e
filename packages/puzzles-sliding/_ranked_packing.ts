import type { DensePacking } from "@breadthwise/core-search";
import { getFactorial, rankPermutation, transpose, unrankPermutation } from "./_permutations.ts";
import { flattenRows } from "./_shape.ts";
import { type Tiles, toRows } from "./input.ts";

/** 12! is the last factorial that fits in 31 bits. */
export const MAX_RANKED_CELLS = 12;

/** The largest window, three positions out of eleven tiles, has 990 values. */
const WINDOW_BITS = 10;

const FACTORIALS = Array.from({ length: MAX_RANKED_CELLS + 1 }, (_, n) => getFactorial(n));

const INVERSE_FACTORIALS = Float64Array.from(FACTORIALS, (factorial) => 1 / factorial);

/**
 * Drops the low `digitCount` factorial-base digits of `key`. Multiplies by the inverse, which is
 * faster than division; adding 0.5 keeps the result exact.
 */
function dropDigits(key: number, digitCount: number): number {
  return ((key + 0.5) * INVERSE_FACTORIALS[digitCount]) | 0;
}

/**
 * Precomputes the key deltas of vertical moves. A vertical move rotates a window of `columnCount`
 * elements of the tile permutation, which changes only those digits of its rank. For a window that
 * starts at `index`, `upDeltas` and `downDeltas` hold the delta by window value, from `index <<
 * WINDOW_BITS` on.
 */
function createWindowTables(cellCount: number, columnCount: number) {
  const permutationCount = FACTORIALS[cellCount - 1];
  const windowSizes = new Int32Array(cellCount);
  const upDeltas = new Int32Array(cellCount << WINDOW_BITS);
  const downDeltas = new Int32Array(cellCount << WINDOW_BITS);
  for (let index = 0; index + columnCount < cellCount; index++) {
    const count = cellCount - 1 - index;
    const weight = FACTORIALS[count - columnCount];
    windowSizes[index] = FACTORIALS[count] / weight;
    for (let value = 0; value < windowSizes[index]; value++) {
      const items = unrankPermutation(value, count, columnCount);
      const getKeyDelta = (rotation: number) =>
        (rankPermutation(items.slice(rotation).concat(items.slice(0, rotation)), count) - value) *
        weight;
      upDeltas[(index << WINDOW_BITS) + value] = getKeyDelta(1) - columnCount * permutationCount;
      downDeltas[(index << WINDOW_BITS) + value] = getKeyDelta(-1) + columnCount * permutationCount;
    }
  }
  return { windowSizes, upDeltas, downDeltas };
}

/**
 * Packs a board as `blank cell × (cellCount - 1)! + rank of the tile permutation`. A horizontal
 * move preserves the permutation. A wide board is transposed, which keeps the tables small.
 */
export function createRankedPacking(
  rowCount: number,
  boardColumnCount: number,
): DensePacking<Tiles> {
  const cellCount = rowCount * boardColumnCount;
  const columnCount = Math.min(rowCount, boardColumnCount);
  const orient = (board: Tiles) => (columnCount === boardColumnCount ? board : transpose(board));
  const permutationCount = FACTORIALS[cellCount - 1];
  const { windowSizes, upDeltas, downDeltas } = createWindowTables(cellCount, columnCount);
  const tileCount = cellCount - 1;
  return {
    size: cellCount * permutationCount,
    encode(board) {
      const cellTiles = flattenRows(orient(board));
      const order = cellTiles.filter(Boolean).map((tile) => tile - 1);
      return cellTiles.indexOf(0) * permutationCount + rankPermutation(order, cellCount - 1);
    },
    decode(key) {
      const order = unrankPermutation(key % permutationCount, cellCount - 1, cellCount - 1).map(
        (item) => item + 1,
      );
      return orient(toRows(order.toSpliced(Math.floor(key / permutationCount), 0, 0), columnCount));
    },
    children(key, out, at) {
      const blank = (key / permutationCount) | 0;
      const prefixRank = dropDigits(key, tileCount - blank);
      if (blank >= columnCount) {
        const above = blank - columnCount;
        const window =
          prefixRank - Math.imul(dropDigits(key, tileCount - above), windowSizes[above]);
        out[at++] = key + upDeltas[(above << WINDOW_BITS) | window];
      }
      if (blank + columnCount < cellCount) {
        const window =
          dropDigits(key, tileCount - blank - columnCount) -
          Math.imul(prefixRank, windowSizes[blank]);
        out[at++] = key + downDeltas[(blank << WINDOW_BITS) | window];
      }
      const column = blank % columnCount;
      if (column > 0) out[at++] = key - permutationCount;
      if (column < columnCount - 1) out[at++] = key + permutationCount;
      return at;
    },
  };
}
