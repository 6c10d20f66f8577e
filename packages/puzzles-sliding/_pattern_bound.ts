import type { SearchContext, Steps } from "@breadthwise/core-search";
import { type PatternTable, buildPatternTable } from "./_pattern_table.ts";
import type { Shape } from "./_shape.ts";

/** A lower bound on the distance of the bit-field key at `keys[from]`. */
export type LowerBound = (keys: Int32Array, from: number) => number;

/** The group of each cell of a 4×4 goal that has its blank at the top left. */
const SQUARE_GROUPS = "-011 0011 0221 0222";

/** Partitions the goal cells into three groups. If `blank` is not cell 0, cell 0 replaces it. */
function partitionCells({ rowCount, columnCount, cellCount }: Shape, blank: number): number[][] {
  const order = Array.from({ length: cellCount }, (_, cell) => cell);
  if (columnCount > rowCount)
    order.sort((left, right) => (left % columnCount) - (right % columnCount));
  const groups: number[][] = [[], [], []];
  order.slice(1).forEach((cell, index) => {
    const group =
      rowCount === columnCount
        ? Number(SQUARE_GROUPS.replaceAll(" ", "")[cell])
        : Math.floor(index / 5);
    groups[group].push(cell === blank ? 0 : cell);
  });
  return groups;
}

/**
 * Returns two symmetries that map the blank's goal cell towards the top left: a reflection and its
 * transpose. They are identical unless the board is square.
 */
function getSymmetries(
  { rowCount, columnCount }: Shape,
  blank: number,
): ((cell: number) => number)[] {
  const reflect = (index: number, blankIndex: number, length: number) =>
    2 * blankIndex >= length ? length - 1 - index : index;
  const getRow = (cell: number) =>
    reflect(Math.floor(cell / columnCount), Math.floor(blank / columnCount), rowCount);
  const getColumn = (cell: number) => reflect(cell % columnCount, blank % columnCount, columnCount);
  const reflectCell = (cell: number) => getRow(cell) * columnCount + getColumn(cell);
  return [
    reflectCell,
    rowCount === columnCount ? (cell) => getColumn(cell) * columnCount + getRow(cell) : reflectCell,
  ];
}

/** Tables by shape, blank and group. Symmetric goals share tables, which keeps the cache small. */
const tableCache = new Map<string, PatternTable>();
/** The most recent bound. Boards with the same goal share one closure, which V8 specializes. */
let cachedBound: { goalKey: string; bound: LowerBound } | undefined;

/**
 * Creates a bound that reads a key one byte (two cells) at a time and accumulates six words from
 * `byteTerms`: for each symmetry, three table indexes in the low 24 bits. In the high 8 bits, each
 * symmetry's first word holds twice the blank's cell, and `word1` holds the Manhattan distance.
 */
function createTableBound(
  byteTerms: Int32Array,
  [table0, table1, table2, table3, table4, table5]: readonly PatternTable[],
): LowerBound {
  const INDEX_MASK = 0xffffff;
  return (keys, from) => {
    let word0 = 0,
      word1 = 0,
      word2 = 0,
      word3 = 0,
      word4 = 0,
      word5 = 0;
    for (let byte = 0; byte < 8; byte++) {
      const offset = 6 * ((byte << 8) | ((keys[from + (byte >> 2)] >> (byte << 3)) & 255));
      word0 = (word0 + byteTerms[offset]) | 0;
      word1 = (word1 + byteTerms[offset + 1]) | 0;
      word2 |= byteTerms[offset + 2];
      word3 |= byteTerms[offset + 3];
      word4 |= byteTerms[offset + 4];
      word5 |= byteTerms[offset + 5];
    }
    const blankShift = word0 >> 24;
    const transposedBlankShift = word3 >> 24;
    const reflectedSum =
      ((table0[word0 & INDEX_MASK] >> blankShift) & 3) +
      ((table1[word1 & INDEX_MASK] >> blankShift) & 3) +
      ((table2[word2] >> blankShift) & 3);
    const transposedSum =
      ((table3[word3 & INDEX_MASK] >> transposedBlankShift) & 3) +
      ((table4[word4] >> transposedBlankShift) & 3) +
      ((table5[word5] >> transposedBlankShift) & 3);
    // The last three terms are twice the larger sum, with no branch to mispredict.
    return (word1 >> 24) + reflectedSum + transposedSum + Math.abs(reflectedSum - transposedSum);
  };
}

/**
 * Builds the additive pattern database bound for 13 to 16 cells: the sum over three tile groups,
 * maximized over two symmetries. `goal` is the tile of each cell. Returns undefined if a limit
 * stops table construction.
 */
export function* buildPatternBound(
  shape: Shape,
  goal: readonly number[],
  context: SearchContext,
): Steps<LowerBound | undefined> {
  const goalKey = `${shape.columnCount} ${goal.join()}`;
  if (cachedBound?.goalKey === goalKey) return cachedBound.bound;
  /** What a tile in a cell adds to each word, by (cell × 16 + tile) × 6 + word. */
  const tileTerms = new Int32Array(16 * 16 * 6);
  const selectedTables = [];
  for (const [symmetryIndex, symmetry] of getSymmetries(shape, goal.indexOf(0)).entries()) {
    const blank = symmetry(goal.indexOf(0));
    const groups = partitionCells(shape, blank);
    for (const goalCells of groups) {
      const tableKey = `${shape.rowCount}x${shape.columnCount} ${blank} ${goalCells.join()}`;
      const table =
        tableCache.get(tableKey) ??
        (yield* buildPatternTable(shape, { goalCells, blank }, context));
      if (!table) return undefined;
      tableCache.set(tableKey, table);
      selectedTables.push(table);
    }
    goal.forEach((tile, goalCell) => {
      const group = groups.findIndex((goalCells) => goalCells.includes(symmetry(goalCell)));
      for (let cell = 0; cell < shape.cellCount; cell++) {
        const offset = (cell * 16 + tile) * 6 + 3 * symmetryIndex;
        if (tile === 0) tileTerms[offset] = (2 * symmetry(cell)) << 24;
        else
          tileTerms[offset + group] +=
            symmetry(cell) << (4 * groups[group].indexOf(symmetry(goalCell)));
        if (tile !== 0 && symmetryIndex === 0)
          tileTerms[offset + 1] += shape.getDistance(cell, goalCell) << 24;
      }
    });
  }
  const byteTerms = new Int32Array(8 * 256 * 6);
  for (let pair = 0; pair < 8 * 256; pair++) {
    const low = (pair >> 8) * 32 + (pair & 15);
    const high = (pair >> 8) * 32 + 16 + ((pair >> 4) & 15);
    for (let word = 0; word < 6; word++)
      byteTerms[6 * pair + word] = tileTerms[6 * low + word] + tileTerms[6 * high + word];
  }
  cachedBound = { goalKey, bound: createTableBound(byteTerms, selectedTables) };
  return cachedBound.bound;
}
