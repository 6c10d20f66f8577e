/**
 * Computes the greatest error of a number that was rounded to the decimals written.
 *
 * @param text A decimal number, with an optional exponent.
 * @returns Half a unit of the last decimal, or 0 if there is none, since an integer is exact.
 *
 * @example
 * ```ts
 * import { getRoundingError } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(["2.50", "3"].map(getRoundingError), [0.005, 0]);
 * ```
 */
export function getRoundingError(text: string): number {
  const [, decimals = "", exponent = "0"] = /(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(text)!;
  const decimalCount = decimals.length - Number(exponent);
  return decimalCount > 0 ? 0.5 / 10 ** decimalCount : 0;
}
