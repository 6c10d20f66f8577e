import { readInput } from "@breadthwise/puzzle-kit";
import { loadPuzzle } from "@breadthwise/puzzle-registry";
import * as fc from "fast-check";
import { expect, test } from "vitest";

// The naive readers know no titles, labels or headers: they use every character.
const splitCells = (text) => text.split(/[\s,;"]+/).filter(Boolean);
const splitLines = (text) => text.split("\n").filter((line) => !/^\s*#(?![\d,;"])/.test(line));
const splitRows = (text) =>
  splitLines(text)
    .map(splitCells)
    .filter((cells) => cells.length > 0);
const parseNumbers = (text, aliases = {}) =>
  splitRows(text).map((cells) => cells.map((cell) => aliases[cell] ?? Number(cell)));
const parseSquare = (cell) => [parseInt(cell[0], 36) - 10, Number(cell.slice(1)) - 1];

/** A puzzle, a valid text, the naive reader, and the same value from the checked input. */
const READERS = [
  [
    "sliding",
    "1 2 3\n4 0 5\n",
    (text) =>
      splitRows(text).map((cells) =>
        cells
          .map((cell) =>
            cells.length === 1 ? cell.replace(/[.x]/, "0") : Number(cell.replace(/^[.x]$/, "0")),
          )
          .join(""),
      ),
    ({ board }) => board.map((row) => row.join("")),
  ],
  [
    "snakes-ladders",
    "-1,-1,-1\n-1,9,-1\n-1,4,-1\n",
    (text) => parseNumbers(text, { ".": -1 }),
    ({ board }) => board,
  ],
  ["frog-jump", "0\n1\n3\n15\n", (text) => parseNumbers(text).flat(), ({ stones }) => stones],
  ["frog-jump", "0,1,3,15", (text) => parseNumbers(text).flat(), ({ stones }) => stones],
  [
    "lock",
    "0202\n0201,0101\n1212\n",
    (text) => splitRows(text).flat(),
    ({ target, deadends }) => [target, ...deadends],
  ],
  [
    "knights",
    "a1\nb5 d4\n",
    (text) => splitRows(text).flat().map(parseSquare),
    ({ knights }) => knights,
  ],
  [
    "knights",
    "0,0\n1,4\n3,2\n",
    (text) => parseNumbers(text).flat(),
    ({ knights }) => knights.flat(),
  ],
  [
    "maze",
    "S.#.\n.#..\n...G\n",
    (text) => text.replaceAll(/[\s,;"]/g, ""),
    ({ grid }) => grid.join("").replaceAll(" ", ""),
  ],
  [
    "maze",
    "    \nS## \n #G \n",
    (text) =>
      text
        .split("\n")
        .filter(Boolean)
        .map((row) => row.replaceAll(/[,;"]/g, "").trimEnd()),
    ({ grid }) => grid.map((row) => row.trimEnd()),
  ],
  [
    "rush-hour",
    "oGIBBB\noGICCC\nAAIJoo\noDDJoK\noHEEoK\noHFFFo\n",
    (text) => splitRows(text).flat().join(""),
    ({ board }) => board,
  ],
  [
    "word-ladder",
    "hit\ncog\nhot,dot\ndog\n",
    (text) => splitRows(text.toLowerCase()).flat(),
    (_, { beginWord, endWord, wordList }) => [beginWord, endWord, ...wordList],
  ],
  [
    "bus-routes",
    "1 2 7\n3 6 7\n",
    (text) => splitRows(text).filter((cells) => cells.length > 1),
    ({ routes }) =>
      routes
        .filter((stops) => stops.length > 1)
        .map((stops) => stops.flatMap((stop) => splitCells(String(stop)))),
  ],
  [
    "bus-routes",
    "Zoo,Mill,Park\nPark,Pier,Dock\n",
    (text) =>
      splitLines(text)
        .map((line) =>
          line
            .split(",")
            .map((cell) => cell.trim())
            .filter(Boolean),
        )
        .filter((cells) => cells.length > 1),
    ({ routes }) => routes.filter((stops) => stops.length > 1).map((stops) => stops.map(String)),
  ],
];

const EDITS = fc.tuple(
  fc.nat(1000),
  fc.nat(1),
  fc.constantFrom("", ...Array.from('07Olx.# ,;"\n')),
);

test.each(READERS)(
  "%s: one damaged character in %j gives an error, or the input as it now reads",
  async (name, text, readNaively, selectValue) => {
    const puzzle = await loadPuzzle(name);
    const endpoints = name === "bus-routes" ? { source: 1, target: 6 } : {};
    let acceptedCount = 0;
    for (const [seed, deleteCount, insertion] of await fc.sample(EDITS, {
      seed: 1,
      numRuns: 2000,
    })) {
      const damaged = Array.from(text)
        .toSpliced(seed % text.length, deleteCount, insertion)
        .join("");
      let fields, input;
      try {
        fields = readInput(damaged, puzzle);
        input = puzzle.check({ ...fields, ...endpoints });
      } catch (error) {
        expect(error.name, damaged).toBe("InputError");
        continue;
      }
      acceptedCount++;
      expect(selectValue(input, fields), JSON.stringify(damaged)).toEqual(readNaively(damaged));
    }
    expect(acceptedCount).toBeGreaterThan(50);
  },
);
