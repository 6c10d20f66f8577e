import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readWords } from "./mod.ts";

test.each([
  "cold\nwärm\n",
  "\uFEFFCOLD\r\nWÄRM",
  "cold\rwärm\r",
  "  cold \n\n\twärm\u00a0\n",
  '"cold",\n"wärm",\n',
  "My word list\n# saved today\ncold\nwärm",
  "rank;word;count\n1;cold;120\n2;wärm;7",
  "cold, wärm",
  "Word\ncold\nwärm",
  "pos,word\nadj,cold\nadj,wärm",
  "2\ncold/SM\nwärm\tpo:adj",
  '{"cold": 1, "wärm": 1}',
  '{"words": ["cold", "wärm"]}',
  "sep=,\nCold,１２\nwärm,n/a\n-,-\n",
  "```\ncold\nwärm\n```",
  '["cold", "wärm"]',
  '[\n  "cold",\n  "wärm"\n]',
])("reads %j", (text) => {
  expect(readWords(text)).toEqual(["cold", "wärm"]);
});

test("a number alone is a word", () => {
  expect(readWords("1033 \n1733 ")).toEqual(["1033", "1733"]);
  expect(readWords("1033 1733")).toEqual(["1033", "1733"]);
});

test.each([
  ["cold,kalt\nwarm,warm", /expected one word a line.*line 1: "cold,kalt"/],
  ["cold\nice cream\nwarm", 'line 2: "ice cream"'],
  ["word\ncold", "a header or a word"],
  ["pen/SM\npin", "not a bare word"],
  [" \n", "it has no words"],
])("rejects %j", (text, message) => {
  expect(() => readWords(text)).toThrow(message);
});

test("one damaged character gives an error, or every word as it now reads", async () => {
  const texts = ["cold\ncord\nwarmer\nward\n", "cold,12\ncord,7\nwarmer,3\n"];
  const edits = fc.tuple(
    fc.constantFrom(...texts),
    fc.nat(),
    fc.nat(1),
    fc.constantFrom("", ...Array.from('aO7 ,;"\n\t')),
  );
  let acceptedCount = 0;
  for (const [text, seed, deleteCount, insertion] of await fc.sample(edits, {
    seed: 1,
    numRuns: 2000,
  })) {
    const damaged = Array.from(text)
      .toSpliced(seed % text.length, deleteCount, insertion)
      .join("");
    let words;
    try {
      words = readWords(damaged);
    } catch (error) {
      expect(error.name).toBe("InputError");
      continue;
    }
    acceptedCount++;
    const hasLetter = (word) => /[a-z]/.test(word);
    const expected = damaged
      .toLowerCase()
      .split(/[\s,;"]+/)
      .filter(hasLetter);
    expect(words.flatMap((word) => word.split(/[\s,;]+/)).filter(hasLetter), damaged).toEqual(
      expected,
    );
  }
  expect(acceptedCount).toBeGreaterThan(500);
});
