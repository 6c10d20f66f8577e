import { type PackedProblem, unpack } from "@breadthwise/core-search";
import { decodeKey, encodeState, type Key, type PuzzleProblem } from "@breadthwise/puzzle-kit";
import { checkInput, type TemplateInput } from "./input.ts";

/**
 * The rules: reach the target from 1 by adding one or doubling.
 *
 * @param input The puzzle input.
 * @returns The packed problem.
 * @throws {InputError} If `input` is invalid.
 */
export function problem(input: TemplateInput): PuzzleProblem<number> & PackedProblem<number> {
  const { target } = checkInput(input);
  return {
    start: 1,
    goal: target,
    label: (from, to) => (to === from + 1 ? "add one" : "double"),
    packed: {
      size: target,
      encode: (state) => state - 1,
      decode: (key) => key + 1,
      children(key, out, at) {
        if (key + 1 < target) out[at++] = key + 1;
        if (2 * key + 1 < target) out[at++] = 2 * key + 1;
        return at;
      },
      parents(key, out, at) {
        if (key > 0) out[at++] = key - 1;
        if (key % 2 === 1) out[at++] = key >> 1;
        return at;
      },
    },
  };
}

/**
 * The states one move away.
 *
 * @param state The state to expand.
 * @param input The puzzle input.
 * @returns The child states.
 * @throws {InputError} If `input` is invalid.
 */
export function children(state: number, input: TemplateInput): number[] {
  return [...unpack(problem(input)).children(state)];
}

/**
 * A state's packed key.
 *
 * @param state The state to encode.
 * @param input The puzzle input.
 * @returns The packed key.
 * @throws {InputError} If `input` is invalid.
 */
export function encode(state: number, input: TemplateInput): Key {
  return encodeState(problem(input), state);
}

/**
 * Decodes a key: the inverse of {@linkcode encode}.
 *
 * @param key A key from {@linkcode encode}.
 * @param input The puzzle input.
 * @returns The state.
 * @throws {InputError} If `key` or `input` is invalid.
 */
export function decode(key: Key, input: TemplateInput): number {
  return decodeKey(problem(input), key);
}
