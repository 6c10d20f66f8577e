import { formatValue } from "@breadthwise/core-search";
import { badField } from "@breadthwise/puzzle-kit";
import { createSetIdentity, type Definition } from "./_definition.ts";
import { compose, invert, raiseToPower, type Transformation } from "./_transformation.ts";

/** A closing bracket with its power, other punctuation, or a move. */
const TOKEN = /[)\]]\d{0,9}'?|[([,:]|[^\s,:()[\]]+/g;
const POWER_SUFFIX = /^(?:[1-9]\d{0,8})?'?$/;
const MAX_NESTING_DEPTH = 200;

/** A power of a defined move. */
export interface MovePower {
  readonly name: string;
  readonly exponent: number;
}

function parseExponent(suffix: string): number {
  return (suffix.endsWith("'") ? -1 : 1) * Number(suffix.replace("'", "") || 1);
}

/** Splits a move sequence into tokens. Word processors write the prime as ’ or ′. */
export function splitTokens(text: string): string[] {
  return text.replaceAll(/[’′]/g, "'").match(TOKEN) ?? [];
}

/** Evaluates move sequences: `R U2 F'`, groups `(R U)3`, commutators `[R, U]` and conjugates `[R: U]`. */
export class Notation {
  readonly #definition: Definition;
  readonly #identity: Transformation;
  /** The moves that are defined by sequences; undefined during their evaluation. */
  readonly #derivedMoves = new Map<string, Transformation | undefined>();
  #depth = 0;

  constructor(definition: Definition) {
    this.#definition = definition;
    this.#identity = createSetIdentity(definition.sets);
  }

  /** Splits `token` into the longest defined name and a power. */
  parsePower(token: string, location: string): MovePower {
    const { moves } = this.#definition;
    for (let length = token.length; length >= Math.max(1, token.length - 10); length--) {
      const [name, suffix] = [token.slice(0, length), token.slice(length)];
      if (moves.has(name) && POWER_SUFFIX.test(suffix))
        return { name, exponent: parseExponent(suffix) };
    }
    const names = formatValue([...moves.keys()].join(" "));
    throw badField(location, `unknown move ${formatValue(token)}; the moves are ${names}`);
  }

  evaluatePower({ name, exponent }: MovePower): Transformation {
    const { effect, location } = this.#definition.moves.get(name)!;
    if (typeof effect !== "string") return raiseToPower(effect, exponent);
    if (!this.#derivedMoves.has(name)) {
      this.#derivedMoves.set(name, undefined);
      this.#derivedMoves.set(name, this.evaluate(effect, location));
    }
    const base = this.#derivedMoves.get(name);
    if (base) return raiseToPower(base, exponent);
    throw badField(location, `the move ${formatValue(name)} is defined in terms of itself`);
  }

  evaluate(text: string, location: string): Transformation {
    return this.#readSequence(splitTokens(text).reverse(), [undefined], location).product;
  }

  /** Pops moves from `stack` up to a token that starts with one of `terminators`; undefined is the end. */
  #readSequence(
    stack: string[],
    terminators: readonly (string | undefined)[],
    location: string,
  ): { product: Transformation; terminator: string } {
    if (++this.#depth > MAX_NESTING_DEPTH)
      throw badField(location, `moves are nested more than ${MAX_NESTING_DEPTH} deep`);
    for (let product = this.#identity; ;) {
      const token = stack.pop();
      if (terminators.includes(token?.[0])) {
        this.#depth--;
        return { product, terminator: token ?? "" };
      }
      if (token === undefined || /^[)\]:]/.test(token)) {
        const cause = token ? `unexpected "${token}"` : `"${terminators[0]}" is missing`;
        throw badField(location, cause);
      }
      if (token !== ",") product = compose(product, this.#readFactor(token, stack, location));
    }
  }

  #readFactor(token: string, stack: string[], location: string): Transformation {
    if (token !== "(" && token !== "[") return this.evaluatePower(this.parsePower(token, location));
    const first = this.#readSequence(stack, token === "(" ? [")"] : [",", ":"], location);
    if (token === "(") return raiseToPower(first.product, parseExponent(first.terminator.slice(1)));
    const second = this.#readSequence(stack, ["]"], location);
    const conjugate = compose(compose(first.product, second.product), invert(first.product));
    const base = first.terminator === ":" ? conjugate : compose(conjugate, invert(second.product));
    return raiseToPower(base, parseExponent(second.terminator.slice(1)));
  }
}
