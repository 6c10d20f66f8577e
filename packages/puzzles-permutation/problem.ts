import { decodeKey, encodeState, type Key } from "@breadthwise/puzzle-kit";
import { compileInput } from "./_compile.ts";
import { createProblem, type PermutationProblem } from "./_create_problem.ts";
import type { PermutationInput, PermutationState, StateInput } from "./input.ts";

/**
 * A permutation puzzle as a problem for the engine. Its keys are dense if a ranking of at most 2^33
 * keys covers the states. Otherwise they are words, with a lower bound where that pays.
 *
 * @param input The puzzle input.
 * @returns The packed problem.
 * @throws {InputError} If `input` is invalid.
 *
 * @example
 * ```ts
 * import { explore } from "@breadthwise/core-search";
 * import { problem } from "@breadthwise/puzzles-permutation";
 * import assert from "node:assert/strict";
 *
 * const definition = [
 *   { name: "swap", permutation: [1, 0, 2, 3] },
 *   { name: "shift", permutation: [1, 2, 3, 0] },
 * ];
 * assert.equal(explore(problem({ definition })).states, 24);
 * ```
 */
export function problem(input: PermutationInput): PermutationProblem {
  return createProblem(input).problem;
}

/**
 * The states one move away.
 *
 * @param state The state to expand.
 * @param input The puzzle input.
 * @returns The state after each move.
 * @throws {InputError} If `state` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { children } from "@breadthwise/puzzles-permutation";
 * import assert from "node:assert/strict";
 *
 * const [child] = children([0, 1, 2], { definition: [{ name: "swap", permutation: [1, 0, 2] }] });
 * assert.deepEqual(child.PIECES.pieces, [1, 0, 2]);
 * ```
 */
export function children(state: StateInput, input: PermutationInput): PermutationState[] {
  return compileInput(input).model.listChildren(state);
}

/**
 * A state's key in the problem of `input`.
 *
 * @param state The state to encode.
 * @param input The puzzle input.
 * @returns A number for dense keys, or an array of 32-bit words.
 * @throws {InputError} If `state` or `input` is invalid, or `state` is unreachable and has no key.
 *
 * @example
 * ```ts
 * import { encode } from "@breadthwise/puzzles-permutation";
 * import assert from "node:assert/strict";
 *
 * const input = { definition: [{ name: "shift", permutation: [1, 2, 0] }] };
 * assert.equal(encode([0, 1, 2], input), 0);
 * assert.throws(() => encode([1, 0, 2], input), /outside the group/);
 * ```
 */
export function encode(state: StateInput, input: PermutationInput): Key {
  return encodeState(problem(input), state as PermutationState);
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
 * import { decode } from "@breadthwise/puzzles-permutation";
 * import assert from "node:assert/strict";
 *
 * const input = { definition: [{ name: "swap", permutation: [1, 0] }] };
 * assert.deepEqual(decode(1, input).PIECES.pieces, [1, 0]);
 * ```
 */
export function decode(key: Key, input: PermutationInput): PermutationState {
  return decodeKey(problem(input), key);
}
