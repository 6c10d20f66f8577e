import { checkString } from "@breadthwise/puzzle-kit";
import { HashChains, END } from "./_hash_chains.ts";
import {
  countLetters,
  FIRST_COMBINING_MARK,
  isTriviallyNormalized,
  getCodeUnitCount,
} from "./_letters.ts";

/** Returns a pseudorandom odd weight for `letterIndex`. */
function getWeight(letterIndex: number): number {
  const bits = Math.imul(letterIndex + 1, 0x9e3779b1);
  const mixed = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return (mixed ^ (mixed >>> 13)) | 1;
}

/**
 * The words of one length, in NFC, with ids in list order. A duplicate resolves to its first id.
 *
 * A word's hash is the sum of each letter times the weight of its index, so the hash after a
 * substitution is computed in O(1), without building a string.
 */
export class Lexicon {
  readonly words: readonly string[];
  readonly hashes: Int32Array;
  readonly weights: Int32Array;
  /** The code points in use, ascending. May include some from words whose length NFC changed. */
  readonly alphabet: readonly number[];
  /** The words by hash, each chain in the list's order. */
  readonly chains: HashChains;

  /** Checks, filters and hashes the list in one pass. */
  constructor(list: readonly unknown[], length: number) {
    const weights = (this.weights = new Int32Array(length).map((_, letterIndex) =>
      getWeight(letterIndex),
    ));
    const hashes = (this.hashes = new Int32Array(list.length));
    const words = new Array<string>(list.length);
    const isUsed = new Uint8Array(FIRST_COMBINING_MARK);
    const otherLetters = new Set<number>();
    let count = 0;
    for (let index = 0; index < list.length; index++) {
      const item = list[index];
      let word = typeof item === "string" ? item : checkString(item, `wordList[${index}]`);
      let hash = 0;
      let letterIndex = 0;
      if (word.length === length) {
        for (; letterIndex < length; letterIndex++) {
          const letter = word.charCodeAt(letterIndex);
          if (letter >= FIRST_COMBINING_MARK) break;
          hash = (hash + Math.imul(letter, weights[letterIndex])) | 0;
          isUsed[letter] = 1;
        }
      } else if (isTriviallyNormalized(word, Math.min(word.length, length + 1))) {
        // The length differs from `length` however the remainder normalizes.
        continue;
      }
      if (letterIndex < length) {
        word = word.normalize();
        if (countLetters(word) !== length) continue;
        hash = this.hashWord(word);
        for (let offset = 0; offset < word.length;) {
          const letter = word.codePointAt(offset)!;
          if (letter < FIRST_COMBINING_MARK) isUsed[letter] = 1;
          else otherLetters.add(letter);
          offset += getCodeUnitCount(letter);
        }
      }
      hashes[count] = hash;
      words[count++] = word;
    }
    words.length = count;
    this.words = words;

    const alphabet = [];
    for (let letter = 0; letter < FIRST_COMBINING_MARK; letter++)
      if (isUsed[letter]) alphabet.push(letter);
    this.alphabet = alphabet.concat([...otherLetters].sort((left, right) => left - right));
    const chains = (this.chains = new HashChains(count));
    for (let id = count - 1; id >= 0; id--) chains.add(hashes[id], id);
  }

  hashWord(word: string): number {
    const { weights } = this;
    let hash = 0;
    for (let letterIndex = 0, offset = 0; offset < word.length; letterIndex++) {
      const letter = word.codePointAt(offset)!;
      hash = (hash + Math.imul(letter, weights[letterIndex])) | 0;
      offset += getCodeUnitCount(letter);
    }
    return hash;
  }

  /** Returns the id of the NFC string `word`, or `END` if it is not listed. */
  find(word: string, hash: number = this.hashWord(word)): number {
    let id = this.chains.getFirst(hash);
    while (id !== END && (this.hashes[id] !== hash || this.words[id] !== word)) {
      id = this.chains.getNext(id);
    }
    return id;
  }
}
