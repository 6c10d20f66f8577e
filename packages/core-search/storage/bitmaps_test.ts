import { expect, test } from "vitest";
import {
  clearLowestBit,
  countBits,
  createBitmaps,
  getFrontierKeys,
  getLowestBitIndex,
} from "./bitmaps.ts";

test.each([1, 6, 0x12345678, -1, -(2 ** 31)])(
  "the bit operations agree with the digits of %i",
  (bits) => {
    const digits = (bits >>> 0).toString(2);
    const lowestIndex = digits.length - 1 - digits.lastIndexOf("1");
    expect(countBits(bits)).toBe(digits.replaceAll("0", "").length);
    expect(getLowestBitIndex(bits)).toBe(lowestIndex);
    expect(clearLowestBit(bits) >>> 0).toBe((bits >>> 0) - 2 ** lowestIndex);
  },
);

test("lists the frontier's lowest keys across chunks", () => {
  const bitmaps = createBitmaps(2 ** 18, 1);
  const keys = [0, 31, 32, 70_000, 2 ** 18 - 1];
  for (const key of keys) {
    bitmaps.frontier[key >> 5] |= 1 << key;
    bitmaps.counts[Math.floor(key / 32 / bitmaps.chunkWords)]++;
  }
  expect(getFrontierKeys(bitmaps, 9)).toEqual(keys);
  expect(getFrontierKeys(bitmaps, 2)).toEqual([0, 31]);
});
