import { createReturnValueError } from "./model/call_rules.ts";
import type { Problem } from "./model/problem.ts";

const BUILT_IN_TO_STRINGS: readonly unknown[] = [
  Object.prototype.toString,
  Array.prototype.toString,
];

/**
 * Formats a state as its problem prescribes: by `formatState`, or else by its class's own `toString`.
 *
 * @param problem The problem.
 * @param state One of its states.
 * @returns The text, which may have several lines; undefined if the problem prescribes none.
 * @throws {InputError} If `formatState` does not return a string.
 *
 * @example
 * ```ts
 * import { formatState } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * assert.equal(formatState({ formatState: (n: number) => `${n} litres` }, 4), "4 litres");
 * assert.equal(formatState({}, [4, 0]), undefined);
 * ```
 */
export function formatState<State>(
  problem: Pick<Problem<State>, "formatState">,
  state: State,
): string | undefined {
  if (problem.formatState) {
    const text: unknown = problem.formatState(state);
    if (typeof text === "string") return text;
    throw createReturnValueError("formatState", state, text, "a string");
  }
  if (typeof state !== "object" || state === null) return undefined;
  const { toString } = state;
  return typeof toString === "function" && !BUILT_IN_TO_STRINGS.includes(toString)
    ? String(toString.call(state))
    : undefined;
}
