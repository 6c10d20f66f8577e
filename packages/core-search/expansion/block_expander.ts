// Direction-optimizing BFS (Beamer, Asanović and Patterson) over keys whose moves are tabulated by block.
import { clearLowestBit, getLowestBitIndex } from "../storage/bitmaps.ts";
import type { DensePacking, KeyBuffer } from "../model/problem.ts";

/**
 * The moves of a dense packing as tables, which `explore` reads in place of calling `children`. Set
 * it as the property `blocks` of the `children` function, so that it is dropped if that is replaced.
 *
 * Keys form blocks of `size` consecutive keys. Move `m` takes the key at `offset` in a block to
 * `targetStarts[entry + m] + rows[rowStarts[entry + m] + offset]`, where `entry = load(block)`.
 * The engine does not check the contract: every key is a state, and every move has an inverse move.
 */
export interface MoveBlocks {
  /** At most 2^16, and a divisor of the packing's size. */
  readonly size: number;
  readonly moveCount: number;
  readonly targetStarts: KeyBuffer;
  readonly rowStarts: Int32Array;
  readonly rows: Uint16Array;
  /** Makes a block's entries valid until the next call, and returns the index of the first. */
  load(block: number): number;
}

export function getMoveBlocks({ children }: DensePacking<unknown>): MoveBlocks | undefined {
  return (children as { blocks?: MoveBlocks }).blocks;
}

/** Whether the next layer is expected to take fewer lookups bottom-up than top-down. */
export function prefersBottomUp(
  packing: DensePacking<unknown>,
  frontierCount: number,
  unmarkedCount: number,
): boolean {
  const moveCount = getMoveBlocks(packing)?.moveCount;
  if (moveCount === undefined) return false;
  // A key stops at its first marked neighbour. Neighbours are correlated, so that takes more probes
  // than the frontier's density suggests. The two factors are measured.
  const probeCount = Math.min(moveCount / 1.5, (2.5 * packing.size) / frontierCount);
  return unmarkedCount * probeCount < frontierCount * moveCount;
}

/** Expands ranges of a bitmap, one block and one move at a time, in loops without branches. */
export class BlockExpander {
  readonly #blocks: MoveBlocks;
  /** The offsets of the current block's selected keys. */
  readonly #offsets: Uint16Array;

  constructor(blocks: MoveBlocks) {
    this.#blocks = blocks;
    this.#offsets = new Uint16Array(blocks.size);
  }

  /** Sets in `target` the children of the `frontier` keys from `from`, a multiple of 32, up to `to`. */
  expandTopDown(frontier: Int32Array, from: number, to: number, target: Int32Array): void {
    const blocks = this.#blocks;
    for (let block = Math.floor(from / blocks.size); block * blocks.size < to; block++) {
      const count = this.#listOffsets(frontier, 0, block, from, to);
      if (count === 0) continue;
      const firstEntry = blocks.load(block);
      for (let move = 0; move < blocks.moveCount; move++)
        this.#setChildren(firstEntry + move, count, target);
    }
  }

  /**
   * Sets in `target` the unmarked keys of the range that have a marked neighbour, and may set marked
   * ones. It clears the other unmarked keys, so no other thread may write that range of `target`.
   */
  expandBottomUp(marked: Int32Array, from: number, to: number, target: Int32Array): void {
    const blocks = this.#blocks;
    target.fill(-1, from / 32, Math.floor(to / 32));
    if (to % 32 !== 0) target[Math.floor(to / 32)] = ~(-1 << to);
    for (let block = Math.floor(from / blocks.size); block * blocks.size < to; block++) {
      let count = this.#listOffsets(marked, -1, block, from, to);
      if (count === 0) continue;
      const firstEntry = blocks.load(block);
      for (let move = 0; move < blocks.moveCount && count > 0; move++)
        count = this.#removeAdjacent(firstEntry + move, count, marked);
      this.#clearKeys(block * blocks.size, count, target);
    }
  }

  /** Lists the keys of `block` within the range whose bit in `bitmap` ^ `inversion` is set. Returns their count. */
  #listOffsets(
    bitmap: Int32Array,
    inversion: number,
    block: number,
    from: number,
    to: number,
  ): number {
    const offsets = this.#offsets;
    const blockStart = block * offsets.length;
    const start = Math.max(from, blockStart);
    const endOffset = (Math.min(to, blockStart + offsets.length) - blockStart) | 0;
    let word = (start / 32) | 0;
    let mask = -1 << start;
    let count = 0;
    for (let offset = (word * 32 - blockStart) | 0; offset < endOffset; offset += 32, mask = -1) {
      if (endOffset - offset < 32) mask &= ~(-1 << (endOffset - offset));
      for (let bits = (bitmap[word++] ^ inversion) & mask; bits !== 0; bits = clearLowestBit(bits))
        offsets[count++] = offset + getLowestBitIndex(bits);
    }
    return count;
  }

  #setChildren(entry: number, count: number, target: Int32Array): void {
    const offsets = this.#offsets;
    const { rows, rowStarts, targetStarts } = this.#blocks;
    const rowStart = rowStarts[entry];
    const firstWord = (targetStarts[entry] / 32) | 0;
    const firstBit = targetStarts[entry] & 31;
    for (let index = 0; index < count; index++) {
      const bit = firstBit + rows[(rowStart + offsets[index]) | 0];
      target[(firstWord + (bit >> 5)) | 0] |= 1 << bit;
    }
  }

  /** Keeps the offsets whose child by one move is unmarked. Returns their count. */
  #removeAdjacent(entry: number, count: number, marked: Int32Array): number {
    const offsets = this.#offsets;
    const { rows, rowStarts, targetStarts } = this.#blocks;
    const rowStart = rowStarts[entry];
    const firstWord = (targetStarts[entry] / 32) | 0;
    const firstBit = targetStarts[entry] & 31;
    let keptCount = 0;
    for (let index = 0; index < count; index++) {
      const offset = offsets[index];
      const bit = firstBit + rows[(rowStart + offset) | 0];
      offsets[keptCount] = offset;
      keptCount = (keptCount + ((~marked[(firstWord + (bit >> 5)) | 0] >> bit) & 1)) | 0;
    }
    return keptCount;
  }

  #clearKeys(blockStart: number, count: number, target: Int32Array): void {
    const offsets = this.#offsets;
    const firstWord = (blockStart / 32) | 0;
    const firstBit = blockStart & 31;
    for (let index = 0; index < count; index++) {
      const bit = firstBit + offsets[index];
      target[(firstWord + (bit >> 5)) | 0] &= ~(1 << bit);
    }
  }
}
