import type { Orbit, Symbols } from "./_orbit.ts";
import type { Ranking } from "./_ranking.ts";
import type { Transformation } from "./_transformation.ts";

/** Kinds of an orbit that a ranking does not distinguish, and the modulus of their orientations. */
export interface KindClass {
  readonly kinds: readonly number[];
  readonly modulus: number;
}

/** A partition of an orbit's kinds. */
export interface OrbitView {
  readonly orbit: Orbit;
  readonly classes: readonly KindClass[];
}

const MAX_TRANSITION_COUNT = 2 ** 21;

function getClassCounts({ orbit, classes }: OrbitView): number[] {
  return classes.map(({ kinds }) => kinds.reduce((sum, kind) => sum + orbit.kinds[kind].count, 0));
}

const getNodeCount = (counts: readonly number[]) =>
  counts.reduce((product, count) => product * (count + 1), 1);

/** Returns the number of arrangements, without allocating; `Infinity` if the automaton is too large. */
export function countArrangements(view: OrbitView): number {
  const counts = getClassCounts(view);
  if (getNodeCount(counts) * view.orbit.symbolCount > MAX_TRANSITION_COUNT) return Infinity;
  let size = 1;
  let length = 0;
  counts.forEach((count, index) => {
    for (let copy = 1; copy <= count; copy++)
      size = (size * ++length * view.classes[index].modulus) / copy;
  });
  return size;
}

/**
 * Ranks the arrangements of a multiset of oriented pieces in lexicographic order. An automaton reads
 * one position at a time: a node is the count of each class that remains, in mixed radix.
 */
export class MultisetRanking implements Ranking {
  readonly size: number;
  readonly #positions: Int32Array;
  /** By node + symbol, the number of arrangements that begin with a lower symbol. */
  readonly #rankTerms: Float64Array;
  /** By symbol, the decrease of the node. Nodes are multiples of the symbol count. */
  readonly #nodeSteps: Int32Array;
  readonly #rootNode: number;
  /** One symbol for each class and orientation, in ranking order. */
  readonly #alphabet: Int32Array;
  readonly #twistTable: Int32Array;
  /** By move and position: the source's index in `#positions`, then the offset in `#twistTable`. */
  readonly #moveFields: Int32Array;
  /** Scratch: the symbols at `#positions`. */
  readonly #arrangement: Int32Array;

  constructor(view: OrbitView, moves: readonly Transformation[]) {
    const { orbit, classes } = view;
    const { positions, stride, symbolCount } = orbit;
    const counts = getClassCounts(view);
    const weights = counts.map((_, index) => getNodeCount(counts.slice(0, index)));
    const sizes = new Float64Array(getNodeCount(counts));
    this.#rankTerms = new Float64Array(sizes.length * symbolCount);
    this.#nodeSteps = new Int32Array(symbolCount);
    sizes[0] = 1;
    for (let node = 1; node < sizes.length; node++) {
      classes.forEach(({ kinds, modulus }, index) => {
        const isExhausted = Math.floor(node / weights[index]) % (counts[index] + 1) === 0;
        const suffixCount = isExhausted ? 0 : sizes[node - weights[index]];
        for (const kind of kinds) {
          for (let orientation = 0; orientation < stride; orientation++) {
            const symbol = kind * stride + orientation;
            this.#nodeSteps[symbol] = weights[index] * symbolCount;
            this.#rankTerms[node * symbolCount + symbol] =
              sizes[node] + (orientation % modulus) * suffixCount;
          }
        }
        sizes[node] += modulus * suffixCount;
      });
    }
    this.size = sizes.at(-1)!;
    this.#rootNode = (sizes.length - 1) * symbolCount;
    this.#alphabet = Int32Array.from(
      classes.flatMap(({ kinds, modulus }) =>
        Array.from({ length: modulus }, (_, orientation) => kinds[0] * stride + orientation),
      ),
    );
    this.#positions = Int32Array.from(positions);
    this.#arrangement = new Int32Array(positions.length);
    this.#twistTable = orbit.createTwistTable();
    this.#moveFields = Int32Array.from(
      moves.flatMap((move) =>
        positions.flatMap((position) => [
          positions.indexOf(move.sources[position]),
          orbit.getTwistOffset(move, position),
        ]),
      ),
    );
  }

  rank(symbols: Symbols): number {
    const positions = this.#positions;
    let rank = 0;
    for (let index = 0, node = this.#rootNode; index < positions.length; index++) {
      const symbol = symbols[positions[index]];
      rank += this.#rankTerms[node + symbol];
      node -= this.#nodeSteps[symbol];
    }
    return rank;
  }

  unrank(rank: number, symbols: Symbols): void {
    this.#loadArrangement(rank);
    this.#positions.forEach((position, index) => (symbols[position] += this.#arrangement[index]));
  }

  addChildren(rank: number, scale: number, children: Float64Array): void {
    const arrangement = this.#arrangement;
    const fields = this.#moveFields;
    const twistTable = this.#twistTable;
    const rankTerms = this.#rankTerms;
    const nodeSteps = this.#nodeSteps;
    this.#loadArrangement(rank);
    for (let move = 0, field = 0; move < children.length; move++) {
      let childRank = 0;
      const end = field + 2 * arrangement.length;
      for (let node = this.#rootNode; field < end; field += 2) {
        const symbol = twistTable[fields[field + 1] + arrangement[fields[field]]];
        childRank += rankTerms[node + symbol];
        node -= nodeSteps[symbol];
      }
      children[move] += scale * childRank;
    }
  }

  /** An exhausted class has the term of its successor, so the last term within `rank` is never its. */
  #loadArrangement(rank: number): void {
    const alphabet = this.#alphabet;
    const rankTerms = this.#rankTerms;
    for (let index = 0, node = this.#rootNode; index < this.#arrangement.length; index++) {
      let letter = alphabet.length - 1;
      while (rankTerms[node + alphabet[letter]] > rank) letter--;
      const symbol = (this.#arrangement[index] = alphabet[letter]);
      rank -= rankTerms[node + symbol];
      node -= this.#nodeSteps[symbol];
    }
  }
}
