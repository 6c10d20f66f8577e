import { type PackedProblem, unpack } from "@breadthwise/core-search";
import { decodeKey } from "@breadthwise/puzzle-kit";
import type { JumpTable } from "./_jump_table.ts";
import { createPacking } from "./_packing.ts";
import { getJumpTable, type SnakesInput } from "./input.ts";

/** Creates a function that labels a move with the lowest roll that leads from `from` to `to`. */
function createMoveFormatter({
  jumpOffsets,
  faceCount,
}: JumpTable): (from: number, to: number) => string {
  const rollLabels: string[] = [];
  return (from, to) => {
    let roll = 1;
    while (roll < faceCount && from + roll + jumpOffsets[from + roll - 1] !== to) roll++;
    const landing = from + roll;
    if (landing === to) return (rollLabels[roll] ??= `roll ${roll}`);
    return `roll ${roll}, ${to > landing ? "ladder" : "snake"} from ${landing}`;
  };
}

/**
 * A game as a problem for the engine. A state is the number of a square.
 *
 * @param input The puzzle input.
 * @returns The packed problem.
 * @throws {InputError} If `input` is invalid.
 *
 * @example
 * ```ts
 * import { countShortestPaths } from "@breadthwise/core-search";
 * import { problem } from "@breadthwise/puzzles-snakes-ladders";
 * import assert from "node:assert/strict";
 *
 * const result = countShortestPaths(problem({ squares: 8 }));
 * assert.equal(result.status === "solved" && result.count, 6n);
 * ```
 */
export function problem(input: SnakesInput): PackedProblem<number> {
  const jumpTable = getJumpTable(input);
  return {
    start: 1,
    goal: jumpTable.jumpOffsets.length,
    packed: createPacking(jumpTable),
    label: createMoveFormatter(jumpTable),
  };
}

/**
 * Where each roll ends, from the lowest roll up.
 *
 * @param square The state to expand.
 * @param input The puzzle input.
 * @returns The child states.
 * @throws {InputError} If `square` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { children } from "@breadthwise/puzzles-snakes-ladders";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(children(1, { squares: 20, jumps: [[3, 15]] }), [2, 15, 4, 5, 6, 7]);
 * ```
 */
export function children(square: number, input: SnakesInput): number[] {
  return [...unpack(problem(input)).children(square)];
}

/**
 * Encodes a square as its number minus one.
 *
 * @param square The state to encode.
 * @param input The puzzle input.
 * @returns The packed key.
 * @throws {InputError} If `square` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { encode } from "@breadthwise/puzzles-snakes-ladders";
 * import assert from "node:assert/strict";
 *
 * assert.equal(encode(100, { squares: 100 }), 99);
 * ```
 */
export function encode(square: number, input: SnakesInput): number {
  return createPacking(getJumpTable(input)).encode(square);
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
 * import { decode } from "@breadthwise/puzzles-snakes-ladders";
 * import assert from "node:assert/strict";
 *
 * assert.equal(decode(0, { squares: 100 }), 1);
 * ```
 */
export function decode(key: number, input: SnakesInput): number {
  return decodeKey(problem(input), key);
}
