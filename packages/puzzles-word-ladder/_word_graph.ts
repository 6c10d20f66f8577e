import type { KeyBuffer } from "@breadthwise/core-search";
import { Int32List } from "@breadthwise/core-search/internal";
import { END, HashChains } from "./_hash_chains.ts";
import { findChangedIndex, getCodeUnitCount } from "./_letters.ts";
import type { Lexicon } from "./_lexicon.ts";

/** Above this alphabet size, a wildcard index is faster than substituting every letter. */
const MAX_ENUMERATED_ALPHABET_SIZE = 96;
/** Records that would start beyond this length (64 MiB) are recomputed on each use. */
const MAX_CACHE_LENGTH = 2 ** 24;

/**
 * The graph of words that differ in one letter. Adjacency lists are computed lazily and cached
 * across searches. Neighbours are ordered by letter index, then by code point.
 */
export class WordGraph {
  readonly lexicon: Lexicon;
  /** By word id, the start of its record in `#records`, or 0 if it is not cached. */
  readonly #recordStarts: Int32Array;
  /** Adjacency records: the ids of a word's neighbours, then `END`. Index 0 is reserved. */
  readonly #records = new Int32List();
  /**
   * For a large alphabet: entry `id × length + letterIndex`, by the word's hash without that
   * letter.
   */
  #wildcardChains: HashChains | undefined;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
    this.#recordStarts = new Int32Array(lexicon.words.length);
    this.#records.push(END);
  }

  /** Writes the neighbours of a listed word from `out[at]` on, and returns the index after the last. */
  writeNeighbours(id: number, out: KeyBuffer, at: number): number {
    const records = this.#records;
    let start = this.#recordStarts[id];
    if (start === 0) {
      start = records.length;
      this.#appendRecord(this.lexicon.words[id], this.lexicon.hashes[id]);
      if (start < MAX_CACHE_LENGTH) this.#recordStarts[id] = start;
    }
    for (let index = start, next; (next = records.get(index)) !== END; index++) out[at++] = next;
    if (start >= MAX_CACHE_LENGTH) records.length = start;
    return at;
  }

  /** Returns the neighbour ids of `word`, which has the lexicon's length but need not be listed. */
  findNeighbours(word: string): number[] {
    const records = this.#records;
    const start = records.length;
    this.#appendRecord(word, this.lexicon.hashWord(word));
    const ids = [];
    for (let index = start; index < records.length - 1; index++) ids.push(records.get(index));
    records.length = start;
    return ids;
  }

  #appendRecord(word: string, hash: number): void {
    const { alphabet, weights } = this.lexicon;
    for (let letterIndex = 0, offset = 0; letterIndex < weights.length; letterIndex++) {
      const letter = word.codePointAt(offset)!;
      const wildcardHash = (hash - Math.imul(letter, weights[letterIndex])) | 0;
      if (alphabet.length <= MAX_ENUMERATED_ALPHABET_SIZE)
        this.#appendBySubstitution(word, letterIndex, wildcardHash, letter);
      else this.#appendByWildcard(word, letterIndex, wildcardHash, offset);
      offset += getCodeUnitCount(letter);
    }
    this.#records.push(END);
  }

  #appendBySubstitution(
    word: string,
    letterIndex: number,
    wildcardHash: number,
    currentLetter: number,
  ): void {
    const { alphabet, chains, hashes, weights, words } = this.lexicon;
    const weight = weights[letterIndex];
    for (let index = 0; index < alphabet.length; index++) {
      if (alphabet[index] === currentLetter) continue;
      const hash = (wildcardHash + Math.imul(alphabet[index], weight)) | 0;
      for (let id = chains.getFirst(hash); id !== END; id = chains.getNext(id)) {
        // An odd weight is invertible, so if the other letters match, equal hashes imply this
        // letter.
        if (hashes[id] !== hash || findChangedIndex(word, words[id]) !== letterIndex) continue;
        this.#records.push(id);
        break;
      }
    }
  }

  #appendByWildcard(word: string, letterIndex: number, wildcardHash: number, offset: number): void {
    const { words, weights } = this.lexicon;
    const wildcardChains = (this.#wildcardChains ??= createWildcardChains(this.lexicon));
    const ids = [];
    for (
      let entry = wildcardChains.getFirst(wildcardHash);
      entry !== END;
      entry = wildcardChains.getNext(entry)
    ) {
      const id = (entry - letterIndex) / weights.length;
      if (Number.isInteger(id) && findChangedIndex(word, words[id]) === letterIndex) ids.push(id);
    }
    if (ids.length > 1)
      ids.sort(
        (left, right) => words[left].codePointAt(offset)! - words[right].codePointAt(offset)!,
      );
    for (const id of ids) this.#records.push(id);
  }
}

function createWildcardChains(lexicon: Lexicon): HashChains {
  const { words, hashes, weights } = lexicon;
  const wildcardChains = new HashChains(words.length * weights.length);
  for (let id = 0; id < words.length; id++) {
    if (lexicon.find(words[id], hashes[id]) !== id) continue;
    for (let letterIndex = 0, offset = 0; letterIndex < weights.length; letterIndex++) {
      const letter = words[id].codePointAt(offset)!;
      wildcardChains.add(
        (hashes[id] - Math.imul(letter, weights[letterIndex])) | 0,
        id * weights.length + letterIndex,
      );
      offset += getCodeUnitCount(letter);
    }
  }
  return wildcardChains;
}
