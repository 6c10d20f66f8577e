import type { WordPacking } from "@breadthwise/core-search";
import { flattenRows, type Shape } from "./_shape.ts";
import { type Tiles, toRows } from "./input.ts";

/** Boards of up to this many cells take 4 bits a tile, and larger ones 8. */
export const MAX_NIBBLE_CELLS = 16;

/** Returns log2 of the bit width of a tile's field. */
export function getFieldShift(cellCount: number): number {
  return cellCount <= MAX_NIBBLE_CELLS ? 2 : 3;
}

/**
 * Packs a board into words, with one bit field per cell and the first cell least significant:
 *
 *     word 0   | cell 7 | … | cell 1 | cell 0 |        word 1   | cell 15 | … | cell 8 |
 */
export function createBitFieldPacking({
  cellCount,
  columnCount,
  neighbours,
  neighbourOffsets,
}: Shape): WordPacking<Tiles> {
  const shift = getFieldShift(cellCount);
  const mask = (1 << (1 << shift)) - 1;
  const wordCount = Math.ceil((cellCount << shift) / 32);
  const lowBits = shift === 2 ? 0x11111111 : 0x01010101;
  const highBits = lowBits << ((1 << shift) - 1);

  /**
   * SWAR zero search: subtracting 1 from every field sets the high bit of the lowest zero field.
   */
  const findBlank = (keys: Int32Array, from: number) => {
    for (let word = 0; ; word++) {
      const zeroFields = (keys[from + word] - lowBits) & ~keys[from + word] & highBits;
      if (zeroFields !== 0) return (word * 32 + 31 - Math.clz32(zeroFields & -zeroFields)) >> shift;
    }
  };
  const getTile = (keys: Int32Array, from: number, bit: number) =>
    (keys[from + (bit >> 5)] >> bit) & mask;

  return {
    words: wordCount,
    encode(board) {
      const keys = new Int32Array(wordCount);
      flattenRows(board).forEach(
        (tile, cell) => (keys[(cell << shift) >> 5] |= tile << (cell << shift)),
      );
      return keys;
    },
    decode(keys, from) {
      const tiles = [];
      for (let cell = 0; cell < cellCount; cell++) tiles.push(getTile(keys, from, cell << shift));
      return toRows(tiles, columnCount);
    },
    children(keys, from, out, at) {
      const blank = findBlank(keys, from);
      const blankBit = blank << shift;
      for (
        let index = neighbourOffsets[blank];
        index < neighbourOffsets[blank + 1];
        index++, at += wordCount
      ) {
        const bit = neighbours[index] << shift;
        const tile = getTile(keys, from, bit);
        for (let word = 0; word < wordCount; word++) out[at + word] = keys[from + word];
        out[at + (bit >> 5)] ^= tile << bit;
        out[at + (blankBit >> 5)] ^= tile << blankBit;
      }
      return at;
    },
  };
}
