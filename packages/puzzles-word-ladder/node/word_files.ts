import { readTextFile } from "@breadthwise/puzzle-kit/node";
import { readFileSync } from "node:fs";
import englishPath from "word-list";
import { indexWords } from "../index_words.ts";
import { readWords } from "../read_words.ts";

const MAX_FILE_BYTES = 2 ** 27;

/** Reads the text of a word file. */
export function readWordText(path: string, encoding?: string): string {
  return readTextFile(path, { encoding, maxBytes: MAX_FILE_BYTES });
}

/**
 * Reads a file with `readWords`, and indexes it for repeated queries.
 *
 * @param path The word file.
 * @param encoding A WHATWG label; UTF-8 by default. A byte order mark overrides it.
 * @returns The indexed words.
 * @throws {InputError} If the file is unreadable, wrongly encoded, over 128 MiB or rejected by
 *   `readWords`.
 *
 * @example
 * ```ts
 * import { readWordFile } from "@breadthwise/puzzles-word-ladder/node";
 * import assert from "node:assert/strict";
 *
 * assert.throws(() => readWordFile("absent.txt"), /Cannot read absent.txt: no such file/);
 * ```
 */
export function readWordFile(path: string, encoding?: string): readonly string[] {
  return indexWords(readWords(readWordText(path, encoding), path));
}

let cachedEnglishWords: readonly string[] | undefined;

/**
 * The English words of the `word-list` package, read and indexed on first use.
 *
 * @returns The indexed words; the same array on every call.
 *
 * @example
 * ```ts
 * import { ladderLength } from "@breadthwise/puzzles-word-ladder";
 * import { englishWords } from "@breadthwise/puzzles-word-ladder/node";
 * import assert from "node:assert/strict";
 *
 * assert.equal(ladderLength("cold", "warm", englishWords()), 5);
 * ```
 */
export function englishWords(): readonly string[] {
  return (cachedEnglishWords ??= indexWords(readFileSync(englishPath, "utf8").trim().split("\n")));
}
