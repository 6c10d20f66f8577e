import type { Symbols } from "./_orbit.ts";

/**
 * The moves within blocks of `size` consecutive ranks. A move maps a whole block to one block, and
 * permutes the offsets by a row of `rows`.
 */
export interface BlockTable {
  readonly size: number;
  readonly rows: Uint16Array;
  /** Returns the start of the row, given the offset to which `move` takes the block's first rank. */
  getRowStart(move: number, firstOffset: number): number;
}

/** A bijection between the integers below `size` and some part of a state, on which the moves act. */
export interface Ranking {
  readonly size: number;
  /** Returns an arbitrary rank for symbols that have none. */
  rank(symbols: Symbols): number;
  /** Adds this part of the state to `symbols`. */
  unrank(rank: number, symbols: Symbols): void;
  /** Adds `scale` × the rank after each move to `children`. */
  addChildren(rank: number, scale: number, children: Float64Array): void;
}

/** The mixed-radix product of rankings. The last is the least significant. */
export class ProductRanking implements Ranking {
  readonly size: number;
  readonly factors: readonly Ranking[];

  constructor(factors: readonly Ranking[]) {
    this.factors = factors;
    this.size = factors.reduce((size, factor) => size * factor.size, 1);
  }

  rank(symbols: Symbols): number {
    let rank = 0;
    for (const factor of this.factors) rank = rank * factor.size + factor.rank(symbols);
    return rank;
  }

  unrank(rank: number, symbols: Symbols): void {
    for (const factor of this.factors.toReversed()) {
      factor.unrank(rank % factor.size, symbols);
      rank = Math.floor(rank / factor.size);
    }
  }

  addChildren(rank: number, scale: number, children: Float64Array): void {
    for (let index = this.factors.length - 1; index >= 0; index--) {
      const factor = this.factors[index];
      const quotient = Math.floor(rank / factor.size);
      factor.addChildren(rank - quotient * factor.size, scale, children);
      rank = quotient;
      scale *= factor.size;
    }
  }
}

/** Stores the children of each rank of another ranking when they are first computed. */
export class MemoizedRanking implements Ranking {
  readonly size: number;
  readonly #source: Ranking;
  /** By rank × moveCount + move, the child + 1. */
  readonly #table: Int32Array;
  readonly #row: Float64Array;

  constructor(source: Ranking, moveCount: number) {
    this.size = source.size;
    this.#source = source;
    this.#table = new Int32Array(source.size * moveCount);
    this.#row = new Float64Array(moveCount);
  }

  rank(symbols: Symbols): number {
    return this.#source.rank(symbols);
  }

  unrank(rank: number, symbols: Symbols): void {
    this.#source.unrank(rank, symbols);
  }

  addChildren(rank: number, scale: number, children: Float64Array): void {
    const table = this.#table;
    const start = (rank * children.length) | 0;
    if (table[start] === 0) {
      this.#source.addChildren(rank, 1, this.#row.fill(1));
      table.set(this.#row, start);
    }
    for (let move = 0; move < children.length; move++)
      children[move] += scale * (table[start + move] - 1);
  }
}

/** Creates the table whose one block is all of `ranking`. It is filled on first use. */
export function createMoveTable(ranking: Ranking, moveCount: number): BlockTable {
  const { size } = ranking;
  const rows = new Uint16Array(size * moveCount);
  let isFilled = false;
  function fillRows(): void {
    const children = new Float64Array(moveCount);
    for (let rank = 0; rank < size; rank++) {
      ranking.addChildren(rank, 1, children.fill(0));
      for (let move = 0; move < moveCount; move++) rows[move * size + rank] = children[move];
    }
    isFilled = true;
  }
  return {
    size,
    rows,
    getRowStart(move) {
      if (!isFilled) fillRows();
      return move * size;
    },
  };
}
