import { computeFingerprint } from "./encoding/fingerprint.ts";
import type { Problem } from "./model/problem.ts";
import { validateProblem } from "./model/validate_problem.ts";

/**
 * Hashes a problem's starts, its goals, and the children and costs of its first 64 states. It is the same in
 * every process, so it detects a problem that has changed, unless the change is beyond that sample.
 *
 * @param problem The problem. It needs starts or goals.
 * @returns A version and 16 hexadecimal digits, such as `1:0123456789abcdef`.
 * @throws {InputError} If the problem is invalid.
 *
 * @example
 * ```ts
 * import { getFingerprint } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const createProblem = (step: number) => ({ start: 0, children: (n: number) => [n + step] });
 * assert.equal(getFingerprint(createProblem(1)), getFingerprint(createProblem(1)));
 * assert.notEqual(getFingerprint(createProblem(1)), getFingerprint(createProblem(2)));
 * ```
 */
export function getFingerprint<State>(problem: Problem<State>): string {
  validateProblem(problem);
  return computeFingerprint(problem, true);
}
