import { InputError, type Packing } from "@breadthwise/core-search";
import { type Definition, getPieceModulus } from "./_definition.ts";
import type { RankedPacking } from "./_dense_packing.ts";
import type { Move } from "./_list_moves.ts";
import type { Symbols } from "./_orbit.ts";
import { readPattern } from "./_read_json.ts";
import { selectPacking } from "./_select_packing.ts";
import { StateSpace } from "./_state_space.ts";
import { applyTransformation, type Pattern } from "./_transformation.ts";
import type { BitFieldPacking } from "./_word_packing.ts";
import type { PermutationState } from "./input.ts";

const createUnreachableError = (reason: string) =>
  new InputError(`Cannot encode the state: ${reason}`);

/** A definition with its selected moves, and the keys of the states that they reach from `reference`. */
export class Model {
  readonly definition: Definition;
  readonly reference: Pattern;
  readonly space: StateSpace;
  #symbolPacking: RankedPacking | BitFieldPacking | undefined;

  constructor(definition: Definition, moves: readonly Move[], reference: Pattern) {
    this.definition = definition;
    this.reference = reference;
    this.space = new StateSpace(definition.sets, moves, reference);
  }

  get symbolPacking(): RankedPacking | BitFieldPacking {
    return (this.#symbolPacking ??= selectPacking(this.space));
  }

  toState({ pieces, orientations }: Pattern): PermutationState {
    return Object.fromEntries(
      this.definition.sets.map((set) => {
        const setPieces = pieces.slice(set.offset, set.offset + set.size);
        const orientation = setPieces.map(
          (piece, index) => orientations[set.offset + index] % getPieceModulus(set, piece),
        );
        return [set.name, { pieces: setPieces, orientation }];
      }),
    );
  }

  /** Returns the state after each move. */
  listChildren(state: unknown): PermutationState[] {
    const pattern = this.#toPattern(state);
    return this.space.moves.map((move) => this.toState(applyTransformation(pattern, move)));
  }

  /** Returns the name of the first move from `from` to `to`. */
  findMoveName(from: PermutationState, to: PermutationState): string {
    const pattern = this.#toPattern(from);
    const expected = JSON.stringify(this.toState(this.#toPattern(to)));
    const move = this.space.moves.find(
      (candidate) =>
        JSON.stringify(this.toState(applyTransformation(pattern, candidate))) === expected,
    );
    return move?.name ?? "";
  }

  /** Returns the packing of public states. Its `encode` throws for a state that has no key. */
  createPacking(
    packing: RankedPacking | BitFieldPacking = this.symbolPacking,
  ): Packing<PermutationState> {
    const toState = (symbols: Symbols) => this.toState(this.space.toPattern(symbols));
    if (packing.size === undefined) {
      return {
        words: packing.words,
        encode: (state) => packing.encode(this.#toSymbols(state)),
        decode: (keys, from) => toState(packing.decode(keys, from)),
        children: packing.children,
      };
    }
    const { ranking: _, ...rules } = packing;
    return {
      ...rules,
      encode: (state) => {
        const symbols = this.#toSymbols(state);
        const key = packing.encode(symbols);
        if (
          key < packing.size &&
          packing.decode(key).every((symbol, position) => symbol === symbols[position])
        )
          return key;
        throw createUnreachableError("it is outside the group that the moves generate");
      },
      decode: (key: number) => toState(packing.decode(key)),
    };
  }

  #toPattern(state: unknown): Pattern {
    return readPattern(state, this.definition.sets, "state");
  }

  #toSymbols(state: unknown): Symbols {
    const symbols = this.space.toSymbols(this.#toPattern(state));
    if (typeof symbols === "string") throw createUnreachableError(symbols);
    return symbols;
  }
}
