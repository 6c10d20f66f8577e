import { expect, test } from "vitest";
import { formatCount, formatInteger } from "./format_count.ts";

test.each([0, 999, 1000, -100, -1234567, 1234.125, 10n ** 30n])(
  "formats %s as Intl does",
  (value) => {
    expect(formatInteger(value)).toBe(value.toLocaleString("en"));
  },
);

test("uses the singular only for 1", () => {
  expect([0, 1, 1n].map((count) => formatCount(count, "move"))).toEqual([
    "0 moves",
    "1 move",
    "1 move",
  ]);
  expect(formatCount(2000, ["bus", "buses"])).toBe("2,000 buses");
});
