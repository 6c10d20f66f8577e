import { formatValue } from "@breadthwise/core-search";
import {
  badField,
  checkFields,
  checkString,
  type Fields,
  mapRows,
  readCells,
  readTable,
  type Schema,
} from "@breadthwise/puzzle-kit";
import { countLetters } from "./_letters.ts";
import type { WordGraph } from "./_word_graph.ts";
import { getWordGraph } from "./index_words.ts";

/** Two words, and those that a ladder between them may use. Words are compared as given, after NFC. */
export interface LadderInput {
  /** It need not be listed. */
  beginWord: string;
  endWord: string;
  /** Repeats and words of other lengths are ignored. For many queries, pass it through `indexWords`. */
  wordList: readonly string[];
}

/** Checked input: both words in NFC, and the listed words of the first one's length. */
export interface CheckedInput {
  readonly beginWord: string;
  readonly endWord: string;
  readonly graph: WordGraph;
}

const MAX_LETTERS = 1000;

export const schema: Schema = {
  beginWord: { about: "the word to start from", isRequired: true, panelIndex: 0 },
  endWord: { about: "the word to reach", isRequired: true, panelIndex: 1 },
  wordList: { about: "the words that may be used", isRequired: true, panelIndex: 2 },
};

function checkWord(value: unknown, field: string): string {
  const word = checkString(value, field).normalize();
  const letters = countLetters(word);
  if (letters >= 1 && letters <= MAX_LETTERS) return word;
  throw badField(field, `expected 1 to ${MAX_LETTERS} letters, received ${letters}`);
}

export function checkLadder(input: unknown): CheckedInput {
  const fields = checkFields(input, schema);
  const beginWord = checkWord(fields.beginWord, "beginWord");
  const endWord = checkWord(fields.endWord, "endWord");
  return { beginWord, endWord, graph: getWordGraph(fields.wordList, countLetters(beginWord)) };
}

/** The first word, the last, and then the word list if there is one. */
export function readArguments(args: readonly string[]): Fields {
  const [beginWord, endWord, ...rest] = args.map((word) => word.trim().toLowerCase());
  const wordList = rest.flatMap(readCells);
  return rest.length > 0 ? { beginWord, endWord, wordList } : { beginWord, endWord };
}

/** The same words as text, with optional labels in that order. Words may be a title only if they name the puzzle. */
export function readText(text: string): Fields {
  const labels = Object.keys(schema);
  const isData = (line: string) => !/^\W*word[ -]ladders?\b/i.test(line);
  const words: string[] = [];
  mapRows(readTable(text, { labels, isData }), (row) => {
    if (row.label && labels.indexOf(row.label) !== words.length)
      throw badField(row.label, `expected ${labels.join(", ")}, once each and in that order`);
    for (const word of readCells(row.text)) {
      if (word.endsWith(":"))
        throw badField(
          "the input",
          `${formatValue(word)} is not one of the labels ${labels.join(", ")}`,
        );
      if (
        words.push(word) !== 2 ||
        countLetters(words[0].normalize()) === countLetters(word.normalize())
      )
        continue;
      const mismatch = `${formatValue(words[0])} and ${formatValue(word)} differ in length`;
      throw badField(
        "the input",
        `it must start with the first word and the last, but ${mismatch}`,
      );
    }
  });
  return readArguments(words);
}
