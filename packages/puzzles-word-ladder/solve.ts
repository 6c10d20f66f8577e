import { type Problem, Search, type SearchOptions, shortestPaths } from "@breadthwise/core-search";
import { fewestMoves, puzzleSteps, type Solution } from "@breadthwise/puzzle-kit";
import { END } from "./_hash_chains.ts";
import { type LadderInput, checkLadder } from "./input.ts";
import { problem, createProblem } from "./problem.ts";

/**
 * Creates the incremental form of {@linkcode solve}.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A search whose result is that of {@linkcode solve}.
 * @throws {InputError} From the first step, if `input` or `options` is invalid.
 */
export function search(
  input: LadderInput,
  options?: SearchOptions<string>,
): Search<Solution<string>> {
  return new Search(puzzleSteps(() => problem(input), options));
}

/**
 * Finds a ladder with the fewest moves.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A result whose `status` is `"solved"`, `"unreachable"` or `"stopped"`.
 * @throws {InputError} If `input` or `options` is invalid.
 *
 * @example
 * ```ts
 * import { solve } from "@breadthwise/puzzles-word-ladder";
 * import assert from "node:assert/strict";
 *
 * const result = solve({ beginWord: "кот", endWord: "рок", wordList: ["рот", "рок"] });
 * assert.deepEqual(result.status === "solved" && result.path, ["кот", "рот", "рок"]);
 * ```
 */
export function solve(input: LadderInput, options?: SearchOptions<string>): Solution<string> {
  return search(input, options).finish();
}

/**
 * Returns undefined if `endWord` is not listed: the exercises then have no ladder, even from
 * itself.
 */
function createClassicProblem(input: LadderInput): Problem<string> | undefined {
  const ladder = checkLadder(input);
  if (ladder.graph.lexicon.find(ladder.endWord) === END) return undefined;
  return createProblem(ladder);
}

/**
 * Computes the length of a shortest ladder (LeetCode 127).
 *
 * @param beginWord The first word, which need not be listed.
 * @param endWord The last word.
 * @param wordList The allowed words.
 * @returns The number of words in the ladder, or 0 if there is none.
 * @throws {InputError} If `beginWord`, `endWord` or `wordList` is invalid.
 * @throws {RangeError} If the search reaches the default memory limit.
 *
 * @example
 * ```ts
 * import { ladderLength } from "@breadthwise/puzzles-word-ladder";
 * import assert from "node:assert/strict";
 *
 * assert.equal(ladderLength("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]), 5);
 * ```
 */
export function ladderLength(
  beginWord: string,
  endWord: string,
  wordList: readonly string[],
): number {
  const puzzleProblem = createClassicProblem({ beginWord, endWord, wordList });
  return puzzleProblem ? fewestMoves(puzzleProblem) + 1 : 0;
}

/**
 * Lists every shortest ladder (LeetCode 126). To iterate lazily, pass `problem` to `shortestPaths`.
 *
 * @param beginWord The first word, which need not be listed.
 * @param endWord The last word.
 * @param wordList The allowed words.
 * @returns The ladders; empty if there is none.
 * @throws {InputError} If `beginWord`, `endWord` or `wordList` is invalid.
 * @throws {RangeError} If the search reaches the default memory limit.
 *
 * @example
 * ```ts
 * import { findLadders } from "@breadthwise/puzzles-word-ladder";
 * import assert from "node:assert/strict";
 *
 * const ladders = findLadders("at", "in", ["it", "an", "in"]);
 * assert.deepEqual(ladders, [["at", "it", "in"], ["at", "an", "in"]]);
 * ```
 */
export function findLadders(
  beginWord: string,
  endWord: string,
  wordList: readonly string[],
): string[][] {
  const puzzleProblem = createClassicProblem({ beginWord, endWord, wordList });
  return puzzleProblem ? [...shortestPaths(puzzleProblem)] : [];
}
