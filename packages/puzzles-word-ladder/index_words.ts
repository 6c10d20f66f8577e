import { checkList, checkString } from "@breadthwise/puzzle-kit";
import { countLetters, isTriviallyNormalized } from "./_letters.ts";
import { Lexicon } from "./_lexicon.ts";
import { WordGraph } from "./_word_graph.ts";

const MAX_WORDS = 5_000_000;

/** By word length: the graph, or the words until the first query of that length. */
type WordIndex = Map<number, WordGraph | string[]>;

/** Keyed only by arrays that this module froze, so an entry cannot become stale. */
const indexes = new WeakMap<readonly unknown[], WordIndex>();

function checkWords(words: unknown): readonly unknown[] {
  return checkList(words, "wordList", { max: MAX_WORDS });
}

/**
 * Indexes a word list, so that queries that pass the result as `wordList` share the index.
 *
 * @param words The word list.
 * @returns A frozen copy of `words`, or `words` itself if it is already indexed.
 * @throws {InputError} If `words` is not an array of at most 5,000,000 strings.
 *
 * @example
 * ```ts
 * import { indexWords, ladderLength } from "@breadthwise/puzzles-word-ladder";
 * import assert from "node:assert/strict";
 *
 * const words = indexWords(["hot", "dot", "dog", "lot", "log", "cog"]);
 * assert.equal(ladderLength("hit", "cog", words), 5);
 * assert.equal(ladderLength("dog", "lot", words), 3);
 * ```
 */
export function indexWords(words: readonly string[]): readonly string[] {
  if (indexes.has(words)) return words;
  const copy = checkWords(words).slice();
  const index = new Map<number, string[]>();
  for (let position = 0; position < copy.length; position++) {
    const item = copy[position];
    const word = typeof item === "string" ? item : checkString(item, `wordList[${position}]`);
    const length = isTriviallyNormalized(word) ? word.length : countLetters(word.normalize());
    const group = index.get(length);
    if (group) group.push(word);
    else index.set(length, [word]);
  }
  indexes.set(Object.freeze(copy), index);
  return copy as string[];
}

/**
 * Returns the graph of the words of `length`: cached if `words` is indexed, otherwise built per
 * call.
 */
export function getWordGraph(words: unknown, length: number): WordGraph {
  const list = checkWords(words);
  const index = indexes.get(list);
  const entry = index ? (index.get(length) ?? []) : list;
  if (entry instanceof WordGraph) return entry;
  const graph = new WordGraph(new Lexicon(entry, length));
  index?.set(length, graph);
  return graph;
}

/** Returns the words of `graph`, as an array that is indexed by `graph`. */
export function getIndexedWords(graph: WordGraph): readonly string[] {
  const { words, weights } = graph.lexicon;
  if (!indexes.has(words)) indexes.set(Object.freeze(words), new Map([[weights.length, graph]]));
  return words;
}
