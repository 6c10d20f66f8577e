import { checkContract } from "@breadthwise/puzzle-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { children, openLock, puzzle, solve } from "./mod.ts";

function solveNaively({ start, target, deadends, symbols }) {
  const symbolList = Array.from(symbols);
  const depths = new Map(deadends.includes(start) ? [] : [[start, 0]]);
  for (const [code, depth] of depths) {
    Array.from(code).forEach((symbol, wheel, all) => {
      for (const step of [1, symbolList.length - 1]) {
        const next = all
          .with(wheel, symbolList[(symbolList.indexOf(symbol) + step) % symbolList.length])
          .join("");
        if (!deadends.includes(next) && !depths.has(next)) depths.set(next, depth + 1);
      }
    });
  }
  return depths.get(target);
}

const locks = fc
  .tuple(fc.constantFrom("a", "01", "xyz", "🍒🍋7★♦"), fc.integer({ min: 1, max: 3 }))
  .chain(([symbols, wheelCount]) => {
    const code = fc.string({
      unit: fc.constantFrom(...Array.from(symbols)),
      minLength: wheelCount,
      maxLength: wheelCount,
    });
    return fc.record({
      start: code,
      target: code,
      deadends: fc.array(code),
      symbols: fc.constant(symbols),
    });
  });

test.each(["one-way", "bidirectional"])("%s agrees with a naive solver", async (strategy) => {
  await fc.assert(
    fc.property(locks, (lock) => {
      expect(solve(lock, { strategy }).distance).toBe(solveNaively(lock));
    }),
    { seed: 1, numRuns: 500 },
  );
});

const multiWordLock = {
  target: "000000002000000000009",
  deadends: ["000000001000000000000", "000000001000000000009"],
};

test("satisfies the Puzzle contract", async () => {
  expect(
    checkContract(puzzle, [multiWordLock, ...(await fc.sample(locks, { seed: 2, numRuns: 30 }))]),
  ).toEqual([]);
});

test("returns the expected results for the classic examples", () => {
  expect(openLock(["0201", "0101", "0102", "1212", "2002"], "0202")).toBe(6);
  expect(openLock(["0000"], "0000")).toBe(-1);
  expect(openLock([], "0000")).toBe(0);
});

test("a multi-word packing generates turns and excludes dead ends", () => {
  expect(solve(multiWordLock).distance).toBe(5);
  expect(children("0000000009").slice(-3)).toEqual(["0000000099", "0000000000", "0000000008"]);
});

test.each([
  [
    { target: "0202", deadends: ["020"] },
    'deadends: "020" has 3 symbols, but the lock has 4 wheels',
  ],
  [{ target: "02x2" }, 'target: "02x2" has "x"'],
  [{ target: 202 }, "target: expected a string"],
  [{ target: "aa", symbols: "aba" }, "distinct symbols"],
])("rejects %j", (input, message) => {
  expect(() => solve(input)).toThrow(message);
});
