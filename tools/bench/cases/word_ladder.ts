import { findLadders, indexWords, ladderLength } from "@breadthwise/puzzles-word-ladder";
import {
  type BenchmarkCase,
  createPerCallWorkload,
  createRandom,
  type InputOptions,
} from "../case.ts";

type Query = [beginWord: string, endWord: string, wordList: readonly string[]];

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

function findNeighbors(word: string, dictionary: ReadonlySet<string>): string[] {
  const neighbors = [];
  for (let index = 0; index < word.length; index++) {
    const [head, tail] = [word.slice(0, index), word.slice(index + 1)];
    for (const letter of LETTERS) {
      if (letter === word[index]) continue;
      const neighbor = head + letter + tail;
      if (dictionary.has(neighbor)) neighbors.push(neighbor);
    }
  }
  return neighbors;
}

/** The baseline: bidirectional BFS that expands the smaller frontier. */
function searchBidirectional(
  begin: string,
  end: string,
  getNeighbors: (word: string) => string[],
): number {
  if (begin === end) return 1;
  const visited = new Set([begin, end]);
  let [frontier, oppositeFrontier] = [new Set([begin]), new Set([end])];
  for (let length = 2; frontier.size > 0; length++) {
    if (frontier.size > oppositeFrontier.size)
      [frontier, oppositeFrontier] = [oppositeFrontier, frontier];
    const next = new Set<string>();
    for (const word of frontier) {
      for (const neighbor of getNeighbors(word)) {
        if (oppositeFrontier.has(neighbor)) return length;
        if (visited.has(neighbor)) continue;
        visited.add(neighbor);
        next.add(neighbor);
      }
    }
    frontier = next;
  }
  return 0;
}

function createDictionary(...[begin, , words]: Query): Set<string> {
  const dictionary = new Set([begin]);
  for (const word of words) if (word.length === begin.length) dictionary.add(word);
  return dictionary;
}

function getLadderLengthWithSet(...[begin, end, words]: Query): number {
  const dictionary = createDictionary(begin, end, words);
  return dictionary.has(end)
    ? searchBidirectional(begin, end, (word) => findNeighbors(word, dictionary))
    : 0;
}

/** Bidirectional BFS that records the edges between layers, then lists paths with memoization. */
function findLaddersWithSet(...[begin, end, words]: Query): string[][] {
  const unvisited = createDictionary(begin, end, words);
  if (!unvisited.has(end)) return [];
  const successors = new Map<string, string[]>();
  let [frontier, oppositeFrontier] = [new Set([begin]), new Set([end])];
  for (let isForward = true, hasMet = begin === end; !hasMet && frontier.size > 0;) {
    if (frontier.size > oppositeFrontier.size)
      [frontier, oppositeFrontier, isForward] = [oppositeFrontier, frontier, !isForward];
    for (const word of frontier) unvisited.delete(word);
    const next = new Set<string>();
    for (const word of frontier) {
      for (const neighbor of findNeighbors(word, unvisited)) {
        hasMet ||= oppositeFrontier.has(neighbor);
        next.add(neighbor);
        successors.getOrInsert(isForward ? word : neighbor, []).push(isForward ? neighbor : word);
      }
    }
    frontier = next;
  }
  const ladders = new Map([[end, [[end]]]]);
  const getLaddersFrom = (word: string): string[][] =>
    ladders.getOrInsertComputed(word, () =>
      (successors.get(word) ?? []).flatMap(getLaddersFrom).map((rest) => [word, ...rest]),
    );
  return getLaddersFrom(begin);
}

/** The baseline index for many queries: the words that match each pattern such as `h*t`. */
function createPatternIndex(words: readonly string[]): (word: string) => string[] {
  const wordsByPattern = new Map<string, string[]>();
  const groupsByWord = new Map<string, string[][]>();
  for (const word of words) {
    const groups = [];
    for (let index = 0; index < word.length; index++) {
      const group = wordsByPattern.getOrInsert(
        `${word.slice(0, index)}*${word.slice(index + 1)}`,
        [],
      );
      group.push(word);
      groups.push(group);
    }
    groupsByWord.set(word, groups);
  }
  const neighborCache = new Map<string, string[]>();
  const getNeighbors = (word: string) =>
    groupsByWord
      .get(word)!
      .flat()
      .filter((neighbor) => neighbor !== word);
  return (word) => neighborCache.getOrInsertComputed(word, getNeighbors);
}

/**
 * Generates 350,000 words. Those of each length are mutations of one word, so they are connected.
 */
function generateWords({ seed, scale }: InputOptions, lengths: readonly number[]): string[][] {
  const random = createRandom(seed);
  return lengths.map((length) => {
    const words = [Array.from({ length }, () => LETTERS[random(26)]).join("")];
    const uniqueWords = new Set(words);
    while (words.length < (350_000 * scale) / lengths.length) {
      const letters = words[random(words.length)].split("");
      const word = letters.with(random(length), LETTERS[random(26)]).join("");
      if (uniqueWords.size < uniqueWords.add(word).size) words.push(word);
    }
    return words;
  });
}

const MIXED_LENGTHS = [5, 6, 7, 8, 9, 10, 11];

/** Sorts, joins and splits, so that the strings are represented as if read from a word file. */
const toWordList = (groups: string[][]) => groups.flat().sort().join("\n").split("\n");

function createSingleQueryCase(
  name: string,
  lengths: number[],
  ...solvers: ((...query: Query) => unknown)[]
): BenchmarkCase {
  const [ours, peer] = solvers.map((solve) => (inputOptions: InputOptions) => {
    const groups = generateWords(inputOptions, lengths);
    const [begin, end] = groups[groups.length >> 1].slice(-2);
    const words = toWordList(groups);
    return () => ({ answer: solve(begin, end, words) });
  });
  return { name, target: 2, implementations: { ours, "Set of words": peer } };
}

function createMultiQueryImplementation(
  prepare: (words: string[]) => (begin: string, end: string) => number,
) {
  return (inputOptions: InputOptions) => {
    const groups = generateWords(inputOptions, MIXED_LENGTHS);
    const random = createRandom(inputOptions.seed + 1);
    const pairs = Array.from({ length: 2000 }, (_, index) => {
      const group = groups[index % groups.length];
      return [group[random(group.length)], group[random(group.length)]];
    });
    const words = toWordList(groups);
    return () => {
      const solve = prepare(words);
      return { answer: pairs.map(([begin, end]) => solve(begin, end)) };
    };
  };
}

const withSortedResult =
  (find: typeof findLadders) =>
  (...query: Query) =>
    find(...query)
      .map(String)
      .sort();
const SMALLEST_INPUT: Query = ["hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]];

function createSmallestCase(
  name: string,
  ...solvers: ((...query: Query) => unknown)[]
): BenchmarkCase {
  const [ours, peer] = solvers.map(
    (solve) => () => createPerCallWorkload(() => solve(...SMALLEST_INPUT)),
  );
  return {
    name: `${name}, smallest input`,
    maxOverheadUs: 50,
    implementations: { ours, "Set of words": peer },
  };
}

export const cases: BenchmarkCase[] = [
  createSingleQueryCase(
    "ladderLength, 350,000 words of one length",
    [8],
    ladderLength,
    getLadderLengthWithSet,
  ),
  createSingleQueryCase(
    "ladderLength, 350,000 words of seven lengths",
    MIXED_LENGTHS,
    ladderLength,
    getLadderLengthWithSet,
  ),
  createSingleQueryCase(
    "findLadders, 350,000 words of seven lengths",
    MIXED_LENGTHS,
    withSortedResult(findLadders),
    withSortedResult(findLaddersWithSet),
  ),
  {
    name: "ladderLength, 2,000 queries on one index of 350,000 words",
    target: 2,
    implementations: {
      ours: createMultiQueryImplementation((words) => {
        const indexed = indexWords(words);
        return (begin, end) => ladderLength(begin, end, indexed);
      }),
      "Map of patterns": createMultiQueryImplementation((words) => {
        const getNeighbors = createPatternIndex(words);
        return (begin, end) => searchBidirectional(begin, end, getNeighbors);
      }),
    },
  },
  createSmallestCase("ladderLength", ladderLength, getLadderLengthWithSet),
  createSmallestCase(
    "findLadders",
    withSortedResult(findLadders),
    withSortedResult(findLaddersWithSet),
  ),
];
