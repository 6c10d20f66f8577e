import { unpack } from "@breadthwise/core-search";
import { checkContract } from "@breadthwise/puzzle-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  children,
  encode,
  findLadders,
  indexWords,
  ladderLength,
  problem,
  puzzle,
  solve,
} from "./mod.ts";

function isOneLetterApart(from, to) {
  const [left, right] = [Array.from(from), Array.from(to)];
  return (
    left.length === right.length &&
    left.filter((letter, position) => letter !== right[position]).length === 1
  );
}

/** Lists every shortest ladder by a BFS over complete paths. */
function solveNaively({ beginWord, endWord, wordList }) {
  let paths = [[beginWord.normalize()]];
  const unused = new Set(wordList.map((word) => word.normalize()));
  while (paths.length > 0) {
    const completePaths = paths.filter((path) => path.at(-1) === endWord.normalize());
    if (completePaths.length > 0) return completePaths;
    for (const path of paths) unused.delete(path.at(-1));
    paths = paths.flatMap((path) =>
      [...unused]
        .filter((word) => isOneLetterApart(path.at(-1), word))
        .map((word) => [...path, word]),
    );
  }
  return [];
}

/** Creates words with an alphabet large enough to select the wildcard index. */
const createIdeographWords = (length) =>
  Array.from({ length: 120 }, (_, index) => String.fromCodePoint(0x4e00 + index).repeat(length));

const ladders = fc
  .tuple(
    fc.constantFrom(
      ["a", "b", "c"],
      ["e", "é", "e\u0301", "E"],
      ["я", "𝒜", "😀", "z"],
      ["\u0958", "k", "\u212a"],
    ),
    fc.integer({ min: 1, max: 4 }),
    fc.boolean(),
  )
  .chain(([letters, length, isLarge]) => {
    const unit = fc.constantFrom(...letters);
    const word = fc.string({ unit, minLength: length, maxLength: length });
    return fc
      .tuple(
        word,
        word,
        fc.array(word, { maxLength: 50, size: "max" }),
        fc.array(fc.string({ unit, maxLength: 5 })),
      )
      .map(([beginWord, endWord, words, otherLengthWords]) => ({
        beginWord,
        endWord,
        wordList: [...otherLengthWords, ...words, ...(isLarge ? createIdeographWords(length) : [])],
      }));
  });

test.each(["auto", "one-way", "bidirectional"])(
  "%s agrees with a naive solver",
  async (strategy) => {
    await fc.assert(
      fc.property(ladders, (ladder) => {
        const expected = solveNaively(ladder);
        const { status, path } = solve(ladder, { strategy });
        if (expected.length === 0) expect(status).toBe("unreachable");
        else expect(expected).toContainEqual(path);
        expect(
          solve({ ...ladder, wordList: indexWords(ladder.wordList) }, { strategy }).path,
        ).toEqual(path);
        expect(solve(puzzle.check(ladder), { strategy }).path).toEqual(path);
      }),
      { seed: 1, numRuns: 300 },
    );
  },
);

test("the classic functions agree with a naive solver, twice over one index", async () => {
  await fc.assert(
    fc.property(ladders, ({ beginWord, endWord, wordList }) => {
      const indexed = indexWords(wordList);
      for (const [from, to] of [
        [beginWord, endWord],
        [endWord, beginWord],
      ]) {
        const isListed = wordList.some((word) => word.normalize() === to.normalize());
        const expected = isListed ? solveNaively({ beginWord: from, endWord: to, wordList }) : [];
        expect(findLadders(from, to, indexed).map(String).sort()).toEqual(
          expected.map(String).sort(),
        );
        expect(ladderLength(from, to, indexed)).toBe(expected[0]?.length ?? 0);
      }
    }),
    { seed: 2, numRuns: 300 },
  );
});

test("satisfies the Puzzle contract", async () => {
  const inputs = await fc.sample(ladders, { seed: 3, numRuns: 40 });
  const hasNoClique = ({ wordList }) => !wordList.includes(createIdeographWords(1)[0]);
  expect(checkContract(puzzle, inputs.filter(hasNoClique))).toEqual([]);
});

test("returns the expected results for the classic examples", () => {
  const { wordList } = puzzle.sample;
  expect(ladderLength("hit", "cog", wordList)).toBe(5);
  expect(findLadders("hit", "cog", wordList)).toHaveLength(2);
  expect(ladderLength("hit", "hit", wordList)).toBe(0);
  expect(ladderLength("hot", "hot", wordList)).toBe(1);
  expect(solve({ beginWord: "hit", endWord: "hit", wordList }).distance).toBe(0);
  expect(solve({ beginWord: "hit", endWord: "COG", wordList }).reason).toBe(
    '"COG" is not in the word list',
  );
  expect(solve({ beginWord: "hit", endWord: "cogs", wordList }).reason).toContain(
    "differ in length",
  );
});

test("an unlisted beginWord has children and no parents", () => {
  const rules = unpack(problem(puzzle.sample));
  expect(rules.children("hot")).toEqual(["dot", "lot"]);
  expect(rules.parents("hot")).toEqual(["hit", "dot", "lot"]);
  expect(rules.parents("hit")).toEqual([]);
});

test("children come in the same order whatever the size of the alphabet", () => {
  const wordList = ["dog", "lot", "hot", "dot", "lot"];
  expect(children("dot", { wordList })).toEqual(["hot", "lot", "dog"]);
  expect(children("dot", { wordList: [...wordList, ...createIdeographWords(3)] })).toEqual([
    "hot",
    "lot",
    "dog",
  ]);
});

test("rereads a mutated array, while an indexed copy is unaffected", () => {
  const words = ["hot", "dot"];
  const indexed = indexWords(words);
  expect(ladderLength("hit", "dot", words)).toBe(3);
  words[0] = "hat";
  expect(ladderLength("hit", "dot", words)).toBe(0);
  expect(ladderLength("hit", "dot", indexed)).toBe(3);
  expect(() => indexed.push("dit")).toThrow(TypeError);
});

test("checked input shares the index's words", () => {
  const wordList = indexWords(puzzle.sample.wordList);
  const first = puzzle.check({ beginWord: "hit", endWord: "cog", wordList });
  expect(puzzle.check({ beginWord: "dog", endWord: "lot", wordList }).wordList).toBe(
    first.wordList,
  );
});

test.each([
  [{ wordList: ["hot", 7] }, "wordList[1]: expected a string, received 7"],
  [{ wordList: "hot" }, 'wordList: expected an array, received "hot"'],
  [{ beginWord: "" }, "beginWord: expected 1 to 1000 letters, received 0"],
  [{ endWord: undefined }, "endWord is missing"],
])("rejects %j", (overrides, message) => {
  expect(() => solve({ ...puzzle.sample, ...overrides })).toThrow(message);
});

test("encode rejects an unlisted word, and indexWords rejects too many words", () => {
  expect(() => encode("cat", puzzle.sample)).toThrow('"cat" is not a listed word');
  expect(() => indexWords(new Array(5_000_001))).toThrow("the limit is 5000000");
});
