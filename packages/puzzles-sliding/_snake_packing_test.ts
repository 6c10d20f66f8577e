import { unpack } from "@breadthwise/core-search";
import { expect, test } from "vitest";
import { children, problem } from "./mod.ts";

const SHAPES = [
  [2, 2],
  [2, 3],
  [3, 3],
  [5, 2],
  [3, 4],
  [4, 3],
  [2, 6],
  [2, 7],
  [7, 2],
];

test.each(SHAPES)(
  "the external keys of %i×%i have the moves of the board",
  (rowCount, columnCount) => {
    for (const isSwapped of [false, true]) {
      let board = Array.from({ length: rowCount }, (_, row) =>
        Array.from({ length: columnCount }, (_, column) => row * columnCount + column),
      );
      if (isSwapped) board[1].reverse();
      const packed = problem({ board }).createExternalPacking();
      const rules = unpack({ start: board, packed });
      for (let step = 0, seed = 1; step < 1500; step++) {
        const expected = children(board);
        expect(JSON.stringify(packed.decode(packed.encode(board)))).toBe(JSON.stringify(board));
        expect([...rules.children(board)].map(String).sort()).toEqual(expected.map(String).sort());
        seed = (seed * 48_271) % 2_147_483_647;
        board = expected[seed % expected.length];
      }
    }
  },
);
