import type { SearchContext, Steps } from "@breadthwise/core-search";
import type { Symbols } from "./_orbit.ts";
import { buildPatternTable, type PatternTable } from "./_pattern_table.ts";
import { planProjections } from "./_projections.ts";
import type { StateSpace } from "./_state_space.ts";
import type { BitFieldPacking, SymbolReader } from "./_word_packing.ts";

/** The size of a pattern database: the keys of its projection, and the states that it searches. */
export interface TableLimits {
  readonly maxSize: number;
  readonly maxStates: number;
}

export const LARGE_TABLES: TableLimits = { maxSize: 2 ** 27, maxStates: 2 ** 23 };
/** For a position that suits a bidirectional search, when a caller such as a count runs a bounded one. */
export const SMALL_TABLES: TableLimits = { maxSize: 2 ** 22, maxStates: 2 ** 18 };

const MAX_TABLE_COUNT = 4;

/** Whether the tables can track every piece. If not, they prune less than a second side does. */
export function hasCoveringProjections(space: StateSpace): boolean {
  const plans = planProjections(space, LARGE_TABLES.maxSize).take(MAX_TABLE_COUNT + 1);
  const { length } = plans.toArray();
  return length > 0 && length <= MAX_TABLE_COUNT;
}

interface ReadableTable extends PatternTable {
  readonly readSymbols: SymbolReader;
}

/**
 * The maximum of several pattern databases, for the distance to the reference state. The deepest
 * table is read for all children of a state at once: that ranks only the parent, and overlaps the
 * cache misses. The others are read only if they could raise the bound.
 */
export class PatternBound {
  readonly #packing: BitFieldPacking;
  /** By descending `maxBound`. */
  readonly #tables: readonly ReadableTable[];
  readonly #symbols: Symbols;
  /** The latest children: their keys, their index in the caller's buffer, and their first bounds. */
  readonly #childKeys: Int32Array;
  #firstChildIndex = -1;
  readonly #childBounds: Int32Array;

  constructor(space: StateSpace, packing: BitFieldPacking, tables: readonly ReadableTable[]) {
    this.#packing = packing;
    this.#tables = tables.toSorted((left, right) => right.maxBound - left.maxBound);
    this.#symbols = space.constantSymbols.slice();
    this.#childKeys = new Int32Array(space.moves.length * packing.words);
    this.#childBounds = new Int32Array(space.moves.length);
  }

  /** Writes the children as the packing does, and caches their bounds in the first table. */
  writeChildren(keys: Int32Array, from: number, out: Int32Array, at: number): number {
    if (this.#tables.length === 0) return this.#packing.children(keys, from, out, at);
    const childKeys = this.#childKeys;
    const bounds = this.#childBounds;
    const table = this.#tables[0];
    const { maxBound, deficits } = table;
    table.packing.children(this.#getRank(table, keys, from), bounds, 0);
    for (let move = 0; move < bounds.length; move++)
      bounds[move] = maxBound - deficits[bounds[move]];
    this.#packing.children(keys, from, childKeys, 0);
    this.#firstChildIndex = at;
    for (let index = 0; index < childKeys.length; index++) out[at++] = childKeys[index];
    return at;
  }

  getLowerBound(keys: Int32Array, from: number): number {
    const tables = this.#tables;
    const move = this.#findChild(keys, from);
    let bound = move < 0 ? 0 : this.#childBounds[move];
    for (let index = move < 0 ? 0 : 1; index < tables.length; index++) {
      const table = tables[index];
      if (bound >= table.maxBound) break;
      bound = Math.max(bound, table.maxBound - table.deficits[this.#getRank(table, keys, from)]);
    }
    return bound;
  }

  /** Returns the move whose cached child equals the key at `keys[from]`, or -1. */
  #findChild(keys: Int32Array, from: number): number {
    const childKeys = this.#childKeys;
    const { words } = this.#packing;
    const start = from - this.#firstChildIndex;
    if (this.#firstChildIndex < 0 || start < 0 || start >= childKeys.length) return -1;
    if (start % words !== 0) return -1;
    for (let word = 0; word < words; word++)
      if (keys[from + word] !== childKeys[start + word]) return -1;
    return (start / words) | 0;
  }

  #getRank({ readSymbols, packing }: ReadableTable, keys: Int32Array, from: number): number {
    readSymbols(keys, from, this.#symbols);
    return packing.ranking.rank(this.#symbols) | 0;
  }
}

/** Returns undefined if a limit of `context` stops it. */
export function* buildPatternBound(
  space: StateSpace,
  packing: BitFieldPacking,
  { maxSize, maxStates }: TableLimits,
  context: SearchContext,
): Steps<PatternBound | undefined> {
  const tables: ReadableTable[] = [];
  for (const plan of planProjections(space, maxSize).take(MAX_TABLE_COUNT)) {
    const table = yield* buildPatternTable(space, plan, maxStates, context);
    if (!table) return undefined;
    tables.push({ ...table, readSymbols: packing.createReader(plan.orbits) });
  }
  return new PatternBound(space, packing, tables);
}
