/**
 * Invalid input from the caller: a problem, an option or a puzzle's input.
 *
 * @example
 * ```ts
 * import { InputError, shortestPath } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * assert.throws(() => shortestPath({ start: 0, children: () => [] }), InputError);
 * ```
 */
export class InputError extends Error {
  override name = "InputError";
}
