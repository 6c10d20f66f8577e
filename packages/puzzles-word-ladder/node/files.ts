import { badField, type Fields, type PuzzleFiles } from "@breadthwise/puzzle-kit";
import { indexWords } from "../index_words.ts";
import { readWords } from "../read_words.ts";
import { englishWords, readWordText } from "./word_files.ts";

const normalizeWord = (word: unknown) =>
  typeof word === "string" ? word.trim().toLowerCase() : word;

/**
 * The command line's `--words`. An input with no `wordList` gets that file's words, or else English
 * ones, and its own two words are lower-cased to match.
 *
 * @example
 * ```ts
 * import { files } from "@breadthwise/puzzles-word-ladder/node";
 * import assert from "node:assert/strict";
 *
 * const addWords = await files.load({});
 * assert.equal(addWords({ beginWord: "Cold", endWord: "warm" }).beginWord, "cold");
 * ```
 */
export const files: PuzzleFiles = {
  options: { words: "the word list, one word a line; English by default" },
  async load({ words: path, encoding, wordsText }) {
    if (path !== undefined) wordsText ??= readWordText(path, encoding);
    const fileWords = wordsText === undefined ? undefined : indexWords(readWords(wordsText, path));
    const addWords = (fields: Fields) => {
      const entries = Object.entries(fields).filter(([, value]) => value !== null);
      if (entries.some(([name]) => name.toLowerCase() === "wordlist")) {
        if (fileWords) throw badField("wordList", "it is given both by --words and in the input");
        return fields;
      }
      const normalizedFields = Object.fromEntries(
        entries.map(([name, value]) => [name, normalizeWord(value)]),
      );
      return { ...normalizedFields, wordList: fileWords ?? englishWords() };
    };
    // Worker threads pass `contents` back to `load`, because a pipe can be read only once.
    return Object.assign(addWords, { contents: { wordsText } });
  },
};
