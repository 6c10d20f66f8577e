import { getPieceModulus, type PieceSet } from "./_definition.ts";
import { changesPosition, type Pattern, type Transformation } from "./_transformation.ts";

/** A state as one symbol for each position: its piece's kind × `Orbit.stride` + its orientation. */
export type Symbols = Int32Array;

/** Identical pieces. */
export interface Kind {
  readonly piece: number;
  readonly count: number;
  /** The number of distinguishable orientations. */
  readonly modulus: number;
}

const getGcd = (left: number, right: number): number =>
  right === 0 ? left : getGcd(right, left % right);

/** The positions among which the moves carry a piece, and the pieces that a reference state has there. */
export class Orbit {
  readonly set: PieceSet;
  readonly positions: readonly number[];
  /** In order of first appearance. */
  readonly kinds: readonly Kind[];
  /** The least common multiple of the kinds' moduli. */
  readonly stride: number;
  readonly symbolCount: number;
  /** False if every state has the same symbols here. */
  readonly isVariable: boolean;
  readonly #kindIndexes: ReadonlyMap<number, number>;

  constructor(set: PieceSet, positions: readonly number[], reference: Pattern, isMoved: boolean) {
    this.set = set;
    this.positions = positions;
    const groups = Map.groupBy(positions, (position) => reference.pieces[position]);
    this.kinds = Array.from(groups, ([piece, { length }]) => ({
      piece,
      count: length,
      modulus: getPieceModulus(set, piece),
    }));
    this.#kindIndexes = new Map(this.kinds.map(({ piece }, index) => [piece, index]));
    this.stride = this.kinds.reduce(
      (lcm, { modulus }) => (lcm * modulus) / getGcd(lcm, modulus),
      1,
    );
    this.symbolCount = this.kinds.length * this.stride;
    this.isVariable = isMoved && this.symbolCount > 1;
  }

  /** Whether the symbols identify a group element: no identical pieces, and one modulus. */
  get isFaithful(): boolean {
    return this.kinds.every(({ count, modulus }) => count === 1 && modulus === this.stride);
  }

  /** Writes the symbols of `pattern`. Returns false if its pieces here differ from the reference's. */
  writeSymbols({ pieces, orientations }: Pattern, symbols: Symbols): boolean {
    const remainingCounts = this.kinds.map(({ count }) => count);
    return this.positions.every((position) => {
      const kind = this.#kindIndexes.get(pieces[position]);
      if (kind === undefined || remainingCounts[kind]-- === 0) return false;
      symbols[position] = kind * this.stride + (orientations[position] % this.kinds[kind].modulus);
      return true;
    });
  }

  getKindIndex(symbol: number): number {
    return Math.floor(symbol / this.stride);
  }

  /** Tabulates the symbol after a twist, at `getTwistOffset` + the symbol before it. */
  createTwistTable(): Int32Array {
    const { stride, symbolCount, kinds } = this;
    return Int32Array.from({ length: stride * symbolCount }, (_, index) => {
      const symbol = index % symbolCount;
      const kind = this.getKindIndex(symbol);
      const orientation = (symbol % stride) + Math.floor(index / symbolCount);
      return kind * stride + (orientation % kinds[kind].modulus);
    });
  }

  getTwistOffset(move: Transformation, position: number): number {
    return (move.twists[position] % this.stride) * this.symbolCount;
  }
}

/** Partitions the positions into the orbits of `moves`, by union-find. */
export function findOrbits(
  sets: readonly PieceSet[],
  moves: readonly Transformation[],
  reference: Pattern,
): Orbit[] {
  const parents = reference.pieces.map((_, position) => position);
  const findRoot = (position: number) => {
    for (; parents[position] !== position; position = parents[position])
      parents[position] = parents[parents[position]];
    return position;
  };
  for (const { sources } of moves)
    sources.forEach((source, position) => (parents[findRoot(source)] = findRoot(position)));
  return sets.flatMap((set) => {
    const setPositions = Array.from({ length: set.size }, (_, index) => set.offset + index);
    return Array.from(Map.groupBy(setPositions, findRoot).values(), (positions) => {
      const isMoved = moves.some((move) => changesPosition(move, positions[0]));
      return new Orbit(set, positions, reference, isMoved);
    });
  });
}
