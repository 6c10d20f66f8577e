import { type PackedProblem, unpack } from "@breadthwise/core-search";
import { decodeKey, encodeState, type Key, type PuzzleProblem } from "@breadthwise/puzzle-kit";
import { createPacking } from "./_packing.ts";
import { checkInputShape, type LockInput } from "./input.ts";

/** Returns the zero-based index of the first wheel at which `from` and `to` differ. */
export function findTurnedWheel(from: string, to: string): number {
  const before = Array.from(from);
  return Array.from(to).findIndex((symbol, wheel) => symbol !== before[wheel]);
}

/**
 * A lock as a problem for the engine. A state is a code.
 *
 * @param input The puzzle input.
 * @returns The packed problem.
 * @throws {InputError} If `input` is invalid.
 *
 * @example
 * ```ts
 * import { explore } from "@breadthwise/core-search";
 * import { problem } from "@breadthwise/puzzles-lock";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(explore(problem({ target: "000" })).farthest, ["555"]);
 * ```
 */
export function problem(input: LockInput): PuzzleProblem<string> & PackedProblem<string> {
  const checked = checkInputShape(input);
  const { start, target, deadends, symbols } = checked;
  const symbolList = Array.from(symbols);
  const blockedCode = [start, target].find((code) => deadends.includes(code));
  return {
    start,
    goals: blockedCode === undefined ? [target] : [],
    reversible: true,
    packed: createPacking(checked),
    unsolvable:
      blockedCode &&
      `the ${blockedCode === start ? "start" : "target"}, ${blockedCode}, is a dead end`,
    label(from, to) {
      const wheel = findTurnedWheel(from, to);
      const next =
        symbolList[(symbolList.indexOf(Array.from(from)[wheel]) + 1) % symbolList.length];
      return `wheel ${wheel + 1} ${Array.from(to)[wheel] === next ? "up" : "down"}`;
    },
  };
}

/**
 * The codes one turn away, wheel by wheel from the left, up before down. Without an input, the
 * wheels have digits and there are no dead ends.
 *
 * @param code The state to expand.
 * @param input The puzzle input.
 * @returns The child states.
 * @throws {InputError} If `code` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { children } from "@breadthwise/puzzles-lock";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(children("00"), ["10", "90", "01", "09"]);
 * ```
 */
export function children(code: string, input: LockInput = { target: code }): string[] {
  return [...unpack(problem(input)).children(code)];
}

/**
 * A code's key: one number where the lock has at most 2^30 codes, and 32-bit words beyond.
 *
 * @param code The state to encode.
 * @param input The puzzle input.
 * @returns The packed key.
 * @throws {InputError} If `code` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { decode, encode } from "@breadthwise/puzzles-lock";
 * import assert from "node:assert/strict";
 *
 * const lock = { target: "0202" };
 * assert.equal(decode(encode("1234", lock), lock), "1234");
 * ```
 */
export function encode(code: string, input: LockInput = { target: code }): Key {
  return encodeState(problem(input), code);
}

/**
 * Decodes a key: the inverse of {@linkcode encode}.
 *
 * @param key A key from {@linkcode encode}.
 * @param input The puzzle input.
 * @returns The state.
 * @throws {InputError} If `key` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { decode } from "@breadthwise/puzzles-lock";
 * import assert from "node:assert/strict";
 *
 * assert.equal(decode(0, { target: "0202" }), "0000");
 * ```
 */
export function decode(key: Key, input: LockInput): string {
  return decodeKey(problem(input), key);
}
