import { formatValue } from "@breadthwise/core-search";
import { badField, checkString } from "@breadthwise/puzzle-kit";
import type { LockInput } from "./input.ts";

/**
 * Encodes codes as numbers in base `symbols.length`, with at most 2^30 values per word. A lock that
 * fits in one word has a dense packing.
 */
export class WheelCodec {
  readonly wheelCount: number;
  readonly symbols: readonly string[];
  readonly wheelsPerWord: number;
  readonly wordCount: number;
  /** The radix weight of each wheel in its word; the leftmost wheel is the least significant. */
  readonly weights: Int32Array;
  readonly #symbolIndexes = new Map<number, number>();

  constructor({ target, symbols }: Required<LockInput>) {
    this.wheelCount = Array.from(target).length;
    this.symbols = Array.from(symbols);
    this.symbols.forEach((symbol, symbolIndex) =>
      this.#symbolIndexes.set(symbol.codePointAt(0)!, symbolIndex),
    );
    const base = this.symbols.length;
    let wheelsPerWord = 1;
    while (wheelsPerWord < this.wheelCount && base ** (wheelsPerWord + 1) <= 2 ** 30)
      wheelsPerWord++;
    this.wheelsPerWord = wheelsPerWord;
    this.wordCount = Math.ceil(this.wheelCount / wheelsPerWord);
    this.weights = new Int32Array(this.wheelCount).map(
      (_, wheel) => base ** (wheel % wheelsPerWord),
    );
  }

  /**
   * Writes the words of `code` to `out`. Throws `InputError`, naming `field`, if `code` is invalid.
   */
  encode(code: unknown, field: string, out: Int32Array): Int32Array {
    const text = checkString(code, field);
    for (let word = 0; word < this.wordCount; word++) out[word] = 0;
    let wheel = 0;
    for (let index = 0; index < text.length; index++, wheel++) {
      const codePoint = text.codePointAt(index)!;
      if (codePoint > 0xffff) index++;
      const symbolIndex = this.#symbolIndexes.get(codePoint);
      if (symbolIndex === undefined) {
        const symbol = formatValue(String.fromCodePoint(codePoint));
        throw badField(
          field,
          `${formatValue(text)} has ${symbol}, which is not among the symbols ${formatValue(this.symbols.join(""))}`,
        );
      }
      if (wheel < this.wheelCount)
        out[(wheel / this.wheelsPerWord) | 0] += symbolIndex * this.weights[wheel];
    }
    if (wheel === this.wheelCount) return out;
    throw badField(
      field,
      `${formatValue(text)} has ${wheel} symbols, but the lock has ${this.wheelCount} wheels`,
    );
  }

  decode(keys: ArrayLike<number>, from: number): string {
    let code = "";
    for (let wheel = 0; wheel < this.wheelCount; wheel++) {
      const word = keys[from + ((wheel / this.wheelsPerWord) | 0)];
      code += this.symbols[((word / this.weights[wheel]) | 0) % this.symbols.length];
    }
    return code;
  }
}
