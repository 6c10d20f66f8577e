/*
 * Dense keys for an external search, in which most moves change only the low digits:
 *
 *     key = floor(rank of the tiles / 2) × 16 + cell of the blank
 *
 * Cells are numbered in boustrophedon ("snake") order, along the board's shorter side. A move along
 * that order keeps the permutation of the tiles, and any other rotates an odd number of adjacent
 * tiles. So the permutation's parity never changes, and it determines the rank's lowest digit.
 */
import type { DensePacking } from "@breadthwise/core-search";
import { getFactorial, rankPermutation, transpose, unrankPermutation } from "./_permutations.ts";
import { flattenRows } from "./_shape.ts";
import { type Tiles, toRows } from "./input.ts";

/** With more cells or columns, the tables of rotations would be too large. */
const MAX_CELLS = 14;
const MAX_COLUMNS = 3;
const BLANK_RADIX = 16;
/** A run is the keys that differ only in the blank and in the order of this many last tiles. */
const RUN_TILE_COUNT = 7;

/** A move of the blank that leaves the snake order, and so rotates a window of the tiles. */
interface Jump {
  /** The window's digits are `floor(rank / weight) % deltas.length`. */
  readonly weight: number;
  /** The change of the key for each value of those digits. */
  readonly deltas: readonly number[];
}

/** Returns the parity of the permutation with `rank`, which is that of the sum of its digits. */
function getParity(rank: number): number {
  let sum = 0;
  for (let radix = 2; rank > 0; radix++) {
    const quotient = Math.floor(rank / radix);
    sum += rank - quotient * radix;
    rank = quotient;
  }
  return sum & 1;
}

/** Restores the lowest digit of a rank. */
function getRank(halfRank: number, parity: number): number {
  return 2 * halfRank + (parity ^ getParity(2 * halfRank));
}

function getWindow({ weight, deltas }: Jump, rank: number): number {
  // `%` is slow on numbers beyond 32 bits.
  const prefix = Math.floor(rank / weight);
  return prefix - Math.floor(prefix / deltas.length) * deltas.length;
}

/** Returns the cells that the blank reaches from `cell` by a jump. */
function listJumpTargets(cell: number, cellCount: number, columnCount: number): number[] {
  const rowStart = cell - (cell % columnCount);
  // The cell above or below is the mirror image about the boundary between the rows.
  return [2 * rowStart - 1 - cell, 2 * (rowStart + columnCount) - 1 - cell].filter(
    (target) => target >= 0 && target < cellCount && Math.abs(target - cell) > 1,
  );
}

function createJump(tileCount: number, fromCell: number, toCell: number): Jump {
  const count = tileCount - Math.min(fromCell, toCell);
  const length = Math.abs(toCell - fromCell);
  const weight = getFactorial(count - length);
  const rotation = toCell < fromCell ? 1 : -1;
  const deltas = Array.from({ length: getFactorial(count) / weight }, (_, value) => {
    const items = unrankPermutation(value, count, length);
    const rotated = rankPermutation([...items.slice(rotation), ...items.slice(0, rotation)], count);
    const rankDelta = Math.floor((rotated * weight) / 2) - Math.floor((value * weight) / 2);
    return rankDelta * BLANK_RADIX + toCell - fromCell;
  });
  return { weight, deltas };
}

/**
 * Creates `children`. A window's value is the sum of a part from the key's run and a part from its
 * offset in the run. The first is kept for the latest run, because keys come in ascending order, and
 * the second is in a table.
 */
function createChildren(
  cellCount: number,
  columnCount: number,
  parity: number,
): DensePacking<Tiles>["children"] {
  const tileCount = cellCount - 1;
  const runRankCount = getFactorial(Math.min(RUN_TILE_COUNT, tileCount));
  const runLength = (runRankCount / 2) * BLANK_RADIX;
  const jumpCounts = new Int32Array(BLANK_RADIX);
  // A cell's first jump has the cell's index, and its second that plus `BLANK_RADIX`.
  const jumps: (Jump & { index: number; cell: number; deltaOffset: number })[] = [];
  for (let cell = 0, deltaOffset = 0; cell < cellCount; cell++) {
    for (const target of listJumpTargets(cell, cellCount, columnCount)) {
      const index = cell + BLANK_RADIX * jumpCounts[cell]++;
      const { weight, deltas } = createJump(tileCount, cell, target);
      jumps.push({ weight, deltas, index, cell, deltaOffset });
      deltaOffset += deltas.length;
    }
  }
  const deltas = Float64Array.from(([] as number[]).concat(...jumps.map((jump) => jump.deltas)));
  // Indexed by the jump's ordinal, the parity of the last tiles, and the key's offset in its run.
  const offsetWindows = new Uint16Array(4 * runLength);
  for (let rank = 0; rank < runRankCount; rank++) {
    const at = getParity(rank) * runLength + (rank >> 1) * BLANK_RADIX;
    for (const jump of jumps)
      offsetWindows[at + jump.cell + (jump.index === jump.cell ? 0 : 2 * runLength)] = getWindow(
        jump,
        rank,
      );
  }
  const runWindows = new Int32Array(2 * BLANK_RADIX);
  const run = { firstKey: -Infinity, parityOffset: 0 };

  function selectRun(key: number): void {
    const runIndex = Math.floor(key / runLength);
    const rank = runIndex * runRankCount;
    run.firstKey = runIndex * runLength;
    run.parityOffset = (parity ^ getParity(rank)) * runLength;
    for (const jump of jumps) runWindows[jump.index] = jump.deltaOffset + getWindow(jump, rank);
  }

  // The blank's cell is unpredictable, so each move is written and then kept or not, without a branch.
  return (key, out, at) => {
    if (!(key >= run.firstKey && key - run.firstKey < runLength)) selectRun(key);
    const offset = (key - run.firstKey + run.parityOffset) | 0;
    const blank = offset & (BLANK_RADIX - 1);
    out[at] = key - 1;
    at = (at + ((0 - blank) >>> 31)) | 0;
    out[at] = key + 1;
    at = (at + ((blank - tileCount) >>> 31)) | 0;
    out[at] = key + deltas[runWindows[blank] + offsetWindows[offset]];
    if (columnCount > 2)
      out[at + 1] =
        key + deltas[runWindows[blank + BLANK_RADIX] + offsetWindows[offset + 2 * runLength]];
    return at + jumpCounts[blank];
  };
}

function reverseOddRows(rows: Tiles): Tiles {
  return rows.map((row, index) => (index % 2 === 1 ? row.toReversed() : row));
}

/** Packs the boards that are reachable from `start`. Returns undefined if its dimensions do not suit. */
export function createSnakePacking(start: Tiles): DensePacking<Tiles> | undefined {
  const cellCount = start.length * start[0].length;
  const columnCount = Math.min(start.length, start[0].length);
  if (cellCount > MAX_CELLS || columnCount < 2 || columnCount > MAX_COLUMNS) return undefined;
  const tileCount = cellCount - 1;
  const orient = (board: Tiles) => (columnCount === start[0].length ? board : transpose(board));
  const listCells = (board: Tiles) => flattenRows(reverseOddRows(orient(board)));
  const rankTiles = (cells: number[]) =>
    rankPermutation(
      cells.filter(Boolean).map((tile) => tile - 1),
      tileCount,
    );
  const parity = getParity(rankTiles(listCells(start)));
  return {
    size: (getFactorial(tileCount) / 2) * BLANK_RADIX,
    encode(board) {
      const cells = listCells(board);
      return Math.floor(rankTiles(cells) / 2) * BLANK_RADIX + cells.indexOf(0);
    },
    decode(key) {
      const rank = getRank(Math.floor(key / BLANK_RADIX), parity);
      const tiles = unrankPermutation(rank, tileCount, tileCount).map((item) => item + 1);
      return orient(reverseOddRows(toRows(tiles.toSpliced(key % BLANK_RADIX, 0, 0), columnCount)));
    },
    children: createChildren(cellCount, columnCount, parity),
  };
}
