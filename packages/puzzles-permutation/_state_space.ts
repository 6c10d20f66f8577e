import { formatValue } from "@breadthwise/core-search";
import type { PieceSet } from "./_definition.ts";
import type { Move } from "./_list_moves.ts";
import { findOrbits, type Orbit, type Symbols } from "./_orbit.ts";
import { OrbitGroup } from "./_orbit_group.ts";
import type { StabilizerChain } from "./_stabilizer_chain.ts";
import type { Pattern } from "./_transformation.ts";

/** The states that some moves reach from a reference state, as symbols. */
export class StateSpace {
  readonly moves: readonly Move[];
  /** The orbits whose symbols vary. */
  readonly orbits: readonly Orbit[];
  readonly reference: Symbols;
  /** The reference state, with 0 in `orbits`. */
  readonly constantSymbols: Symbols;
  readonly #allOrbits: readonly Orbit[];
  #membershipTest: { group: OrbitGroup; chain: StabilizerChain | undefined } | undefined;

  constructor(sets: readonly PieceSet[], moves: readonly Move[], reference: Pattern) {
    this.moves = moves;
    this.#allOrbits = findOrbits(sets, moves, reference);
    this.orbits = this.#allOrbits.filter(({ isVariable }) => isVariable);
    this.reference = new Int32Array(reference.pieces.length);
    for (const orbit of this.#allOrbits) orbit.writeSymbols(reference, this.reference);
    this.constantSymbols = this.reference.slice();
    for (const { positions } of this.orbits)
      for (const position of positions) this.constantSymbols[position] = 0;
  }

  /** Returns the symbols of `pattern`, or the reason why no move sequence gives it. */
  toSymbols(pattern: Pattern): Symbols | string {
    const symbols = new Int32Array(this.reference.length);
    for (const orbit of this.#allOrbits) {
      const [position] = orbit.positions;
      const hasPieces = orbit.writeSymbols(pattern, symbols);
      if (hasPieces && (orbit.isVariable || symbols[position] === this.reference[position]))
        continue;
      const setName = formatValue(orbit.set.name);
      return hasPieces
        ? `the moves cannot reorient a piece of the set ${setName}`
        : `the moves cannot bring a piece of the set ${setName} to its position`;
    }
    return symbols;
  }

  toPattern(symbols: Symbols): Pattern {
    const pieces = Array.from(symbols);
    const orientations = Array.from(symbols);
    for (const orbit of this.#allOrbits) {
      for (const position of orbit.positions) {
        pieces[position] = orbit.kinds[orbit.getKindIndex(symbols[position])].piece;
        orientations[position] = symbols[position] % orbit.stride;
      }
    }
    return { pieces, orientations };
  }

  createGroup(orbits: readonly Orbit[]): OrbitGroup {
    return new OrbitGroup(orbits, this.moves, this.reference);
  }

  /**
   * Returns a reason if `pattern` is provably unreachable. The test is exact unless pieces are
   * identical, or the group is too large for a stabilizer chain.
   */
  getUnreachableReason(pattern: Pattern): string | undefined {
    const symbols = this.toSymbols(pattern);
    if (typeof symbols === "string") return symbols;
    if (!this.#membershipTest) {
      const group = this.createGroup(this.orbits.filter(({ isFaithful }) => isFaithful));
      this.#membershipTest = { group, chain: group.createChain(Infinity) };
    }
    const { group, chain } = this.#membershipTest;
    if (!chain || chain.contains(group.toPermutation(symbols))) return undefined;
    return "the position is outside the group that the moves generate";
  }
}
