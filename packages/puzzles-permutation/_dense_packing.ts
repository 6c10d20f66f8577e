import type { DensePacking, KeyBuffer, MoveBlocks } from "@breadthwise/core-search";
import { GroupRanking } from "./_group_ranking.ts";
import type { Symbols } from "./_orbit.ts";
import {
  type BlockTable,
  createMoveTable,
  MemoizedRanking,
  ProductRanking,
  type Ranking,
} from "./_ranking.ts";

/** The limits on a move table: its offsets have 16 bits, and it should stay in the cache. */
const MAX_TABULATED_SIZE = 2 ** 16;
const MAX_TABLE_ENTRIES = 2 ** 20;
/** The limit on ranks × moves of a factor whose children are stored. */
const MAX_MEMOIZED_ENTRIES = 2 ** 22;
/** The limit on blocks × moves in the cache of block transitions. */
const MAX_CACHE_ENTRIES = 2 ** 23;

/** A dense packing, with the ranking that defines its keys. */
export interface RankedPacking extends DensePacking<Symbols> {
  readonly ranking: Ranking;
}

/** Selects factors, largest first, whose product is small enough for a move table. */
function selectTabulated(factors: readonly Ranking[], moveCount: number): ProductRanking {
  const totalSize = new ProductRanking(factors).size;
  // Filling the table must take a small part of a whole search.
  const maxSize = Math.min(MAX_TABULATED_SIZE, MAX_TABLE_ENTRIES / moveCount, totalSize / 64);
  let product = new ProductRanking([]);
  for (const factor of factors.toSorted((left, right) => right.size - left.size))
    if (product.size * factor.size <= maxSize)
      product = new ProductRanking([...product.factors, factor]);
  return product;
}

/** Orders `factors` such that the blocks are as large as possible. */
function selectBlocks(factors: readonly Ranking[], moveCount: number): [Ranking, BlockTable] {
  const tabulated = selectTabulated(factors, moveCount);
  let lowFactors = tabulated.factors;
  let table = createMoveTable(tabulated, moveCount);
  for (const factor of factors) {
    const groupTable = factor instanceof GroupRanking ? factor.createBlockTable() : table;
    if (groupTable.size > table.size) [lowFactors, table] = [[factor], groupTable];
  }
  if (factors.length === 1) return [factors[0], table];
  const ordered = [...factors.filter((factor) => !lowFactors.includes(factor)), ...lowFactors].map(
    (factor) =>
      factor.size * moveCount <= MAX_MEMOIZED_ENTRIES
        ? new MemoizedRanking(factor, moveCount)
        : factor,
  );
  return [new ProductRanking(ordered), table];
}

/**
 * Packs states by the product of `factors`. A child's key is the start of its block plus an entry of
 * a row. Both depend only on the parent's block and the move, so they are cached by block.
 */
export function createDensePacking(
  factors: readonly Ranking[],
  moveCount: number,
  constantSymbols: Symbols,
): RankedPacking {
  const [ranking, table] = selectBlocks(factors, moveCount);
  const { size } = ranking;
  const { size: blockSize, rows } = table;
  const blockCount = size / blockSize;
  // A search scans the blocks in order, so a cache of only some of them would never hit.
  const slotCount = blockCount * moveCount <= MAX_CACHE_ENTRIES ? blockCount : 1;
  /** By slot, its block + 1. */
  const cachedBlocks = new Float64Array(slotCount);
  const targetStarts = new (size > 2 ** 31 ? Float64Array : Int32Array)(slotCount * moveCount);
  const rowStarts = new Int32Array(slotCount * moveCount);
  const firstChildren = new Float64Array(moveCount);
  /** The block of the latest parent. */
  const current = { blockStart: -blockSize, firstEntry: 0 };

  function load(block: number): number {
    const slot = slotCount === 1 ? 0 : block;
    current.blockStart = block * blockSize;
    current.firstEntry = slot * moveCount;
    if (cachedBlocks[slot] === block + 1) return current.firstEntry;
    for (let move = 0; move < moveCount; move++) firstChildren[move] = 0;
    ranking.addChildren(block * blockSize, 1, firstChildren);
    for (let move = 0, entry = slot * moveCount; move < moveCount; move++, entry++) {
      const targetStart = Math.floor(firstChildren[move] / blockSize) * blockSize;
      targetStarts[entry] = targetStart;
      rowStarts[entry] = table.getRowStart(move, (firstChildren[move] - targetStart) | 0);
    }
    cachedBlocks[slot] = block + 1;
    return current.firstEntry;
  }

  function children(key: number, out: KeyBuffer, at: number): number {
    if (key < current.blockStart || key >= current.blockStart + blockSize)
      load(Math.floor(key / blockSize));
    const offset = (key - current.blockStart) | 0;
    const end = current.firstEntry + moveCount;
    for (let entry = current.firstEntry; entry < end; entry++)
      out[at++] = targetStarts[entry] + rows[rowStarts[entry] + offset];
    return at;
  }

  const blocks: MoveBlocks = { size: blockSize, moveCount, targetStarts, rowStarts, rows, load };
  return {
    ranking,
    size,
    encode: (symbols) => ranking.rank(symbols),
    decode(key) {
      const symbols = constantSymbols.slice();
      ranking.unrank(key, symbols);
      return symbols;
    },
    children: Object.assign(children, { blocks }),
  };
}
