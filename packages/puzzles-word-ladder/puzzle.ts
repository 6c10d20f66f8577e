import type { Puzzle } from "@breadthwise/puzzle-kit";
import { findChangedIndex } from "./_letters.ts";
import { getIndexedWords } from "./index_words.ts";
import { type LadderInput, checkLadder, readArguments, readText, schema } from "./input.ts";
import { problem } from "./problem.ts";
import { search } from "./solve.ts";

/**
 * Word ladder, for the command line and the viewer. Its `check` keeps only the words that can be used.
 *
 * @example
 * ```ts
 * import { puzzle } from "@breadthwise/puzzles-word-ladder";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(puzzle.check(puzzle.readText("Hit hot hot house")).wordList, ["hot"]);
 * ```
 */
export const puzzle: Puzzle<LadderInput, string> = {
  name: "word-ladder",
  title: "Word ladder",
  summary: "Turn one word into another, a letter at a time, through listed words.",
  unit: ["move", "moves"],
  schema,
  usage: "FROM TO [WORD...]",
  examples: [
    ["cold", "warm"],
    ["hit", "cog", "hot,dot,dog,lot,log,cog"],
  ],
  sample: {
    beginWord: "hit",
    endWord: "cog",
    wordList: ["hot", "dot", "dog", "lot", "log", "cog"],
  },
  readArguments,
  readText,
  check(input) {
    const { beginWord, endWord, graph } = checkLadder(input);
    return { beginWord, endWord, wordList: getIndexedWords(graph) };
  },
  problem,
  search,
  painter: () => (word, previous) => ({
    kind: "word",
    letters: Array.from(word),
    changed: previous === undefined ? undefined : findChangedIndex(previous, word),
  }),
};
