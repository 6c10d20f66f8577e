import { type PackedProblem, formatValue, unpack } from "@breadthwise/core-search";
import { decodeKey, encodeState, type Key, type PuzzleProblem } from "@breadthwise/puzzle-kit";
import { END } from "./_hash_chains.ts";
import { findChangedIndex, countLetters } from "./_letters.ts";
import { createPacking } from "./_packing.ts";
import { type CheckedInput, type LadderInput, checkLadder } from "./input.ts";

function getUnsolvableReason({ beginWord, endWord, graph }: CheckedInput): string | undefined {
  if (endWord === beginWord || graph.lexicon.find(endWord) !== END) return undefined;
  return countLetters(endWord) === countLetters(beginWord)
    ? `${formatValue(endWord)} is not in the word list`
    : `${formatValue(beginWord)} and ${formatValue(endWord)} differ in length`;
}

function formatMove(from: string, to: string): string {
  const letterIndex = findChangedIndex(from, to);
  return `${Array.from(from)[letterIndex]} → ${Array.from(to)[letterIndex]}`;
}

/** {@linkcode problem}, for input that has been checked. */
export function createProblem(ladder: CheckedInput): PuzzleProblem<string> & PackedProblem<string> {
  const unsolvable = getUnsolvableReason(ladder);
  const goals = unsolvable === undefined ? [ladder.endWord] : [];
  return {
    start: ladder.beginWord,
    goals,
    packed: createPacking(ladder),
    unsolvable,
    label: formatMove,
  };
}

/**
 * A ladder as a problem for the engine. A state is a word, in NFC.
 *
 * @param input The puzzle input.
 * @returns The packed problem.
 * @throws {InputError} If `input` is invalid.
 *
 * @example
 * ```ts
 * import { countShortestPaths } from "@breadthwise/core-search";
 * import { problem } from "@breadthwise/puzzles-word-ladder";
 * import assert from "node:assert/strict";
 *
 * const wordList = ["hot", "dot", "dog", "lot", "log", "cog"];
 * const result = countShortestPaths(problem({ beginWord: "hit", endWord: "cog", wordList }));
 * assert.equal(result.status === "solved" && result.count, 2n);
 * ```
 */
export function problem(input: LadderInput): PuzzleProblem<string> & PackedProblem<string> {
  return createProblem(checkLadder(input));
}

/**
 * Lists the words of `wordList` that differ from `word` in one letter, by letter index, then by
 * code point.
 *
 * @param word The state to expand.
 * @param input The puzzle input.
 * @returns The child states.
 * @throws {InputError} If `word` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { children } from "@breadthwise/puzzles-word-ladder";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(children("dot", { wordList: ["dog", "lot", "hot"] }), ["hot", "lot", "dog"]);
 * ```
 */
export function children(
  word: string,
  { wordList }: Partial<LadderInput> & Pick<LadderInput, "wordList">,
): string[] {
  return [...unpack(problem({ beginWord: word, endWord: word, wordList })).children(word)];
}

/**
 * The key of the first word, or of a listed word of its length: one number.
 *
 * @param word The state to encode.
 * @param input The puzzle input.
 * @returns The packed key.
 * @throws {InputError} If `word` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { decode, encode } from "@breadthwise/puzzles-word-ladder";
 * import assert from "node:assert/strict";
 *
 * const ladder = { beginWord: "hit", endWord: "dot", wordList: ["hot", "dot"] };
 * assert.equal(decode(encode("hit", ladder), ladder), "hit");
 * ```
 */
export function encode(word: string, input: LadderInput): Key {
  return encodeState(problem(input), word);
}

/**
 * Decodes a key: the inverse of {@linkcode encode}.
 *
 * @param key A key from {@linkcode encode}.
 * @param input The puzzle input.
 * @returns The state.
 * @throws {InputError} If `key` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { decode } from "@breadthwise/puzzles-word-ladder";
 * import assert from "node:assert/strict";
 *
 * assert.equal(decode(0, { beginWord: "hit", endWord: "dot", wordList: ["hot", "dot"] }), "hot");
 * ```
 */
export function decode(key: Key, input: LadderInput): string {
  return decodeKey(problem(input), key);
}
