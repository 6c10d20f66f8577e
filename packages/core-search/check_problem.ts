import type { CheckOptions, CheckResult } from "./checking/findings.ts";
import { createIsolatedProblem } from "./checking/isolated_problem.ts";
import { Sample } from "./checking/sample.ts";
import { checkSample } from "./checking/sample_checks.ts";
import { formatValue } from "./model/format_value.ts";
import { InputError } from "./model/input_error.ts";
import type { Problem } from "./model/problem.ts";
import { validateProblem } from "./model/validate_problem.ts";

function validateOptions({
  maxStates,
  timeoutMs,
  ...unknownOptions
}: Required<CheckOptions>): void {
  const [unknownName] = Object.keys(unknownOptions);
  let cause;
  if (unknownName)
    cause = `there is no option ${formatValue(unknownName)} (try maxStates, timeoutMs)`;
  else if (!(maxStates >= 1)) cause = `maxStates must be at least 1, not ${formatValue(maxStates)}`;
  else if (!(timeoutMs >= 0))
    cause = `timeoutMs must be a non-negative number, not ${formatValue(timeoutMs)}`;
  if (cause) throw new InputError(`Cannot check: ${cause}`);
}

/**
 * Tests a model's preconditions on the states nearest to its starts and goals.
 *
 * @param problem The problem.
 * @param options The limits of the check.
 * @returns At most one finding of each kind.
 * @throws {InputError} If the problem or an option is invalid.
 *
 * @example
 * ```ts
 * import { checkProblem } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const { findings } = checkProblem({ start: 0, children: (n) => [n + 1], reversible: true });
 * assert.equal(findings[0].message, "reversible is true, but the move from 0 to 1 cannot be undone");
 * ```
 */
export function checkProblem<State>(
  problem: Problem<State>,
  { maxStates = 10_000, timeoutMs = Infinity, ...others }: CheckOptions = {},
): CheckResult<State> {
  validateOptions({ maxStates, timeoutMs, ...others });
  validateProblem(problem);
  // Created first, since the first sample may mutate the starts.
  const isolatedProblem = createIsolatedProblem(problem);
  let sample = new Sample(problem, { maxStates, timeoutMs });
  const findings = [];
  if (sample.finding?.kind === "alters" && isolatedProblem) {
    findings.push(sample.finding);
    sample = new Sample(isolatedProblem, { maxStates, timeoutMs });
  }
  findings.push(...(sample.finding ? [sample.finding] : checkSample(sample)));
  return {
    findings,
    states: sample.nodes.length,
    isComplete: sample.isComplete && !sample.isTimedOut,
  };
}
