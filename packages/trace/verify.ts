import type { TraceEvent } from "./format/events.ts";
import type { VerificationResult } from "./verification/verification_result.ts";
import type { VerifyOptions } from "./verification/verify_options.ts";
import { Verifier } from "./verifier.ts";

/**
 * Checks that events are a correct breadth-first search, in any order of children and choice of
 * sides. It shares no search code with the engine.
 *
 * @param events The events of the trace.
 * @param options The `problem`, or the `puzzle` and `input`, that was searched.
 * @returns The status, and the first violation or the lists of checked and unchecked properties.
 * @throws Any error that `events` or the problem's callbacks throw.
 *
 * @example
 * ```ts
 * import { record, verify } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * const problem = { start: 1, goal: 10, children: (n: number) => [n + 1, n * 2] };
 * assert.equal(verify(record(problem), { problem }).isCorrect, true);
 * const incomplete = { ...problem, children: (n: number) => [n + 1] };
 * assert.equal(verify(record(incomplete), { problem }).mistake?.kind, "skipped-child");
 * ```
 */
export function verify<State>(
  events: Iterable<TraceEvent>,
  options: VerifyOptions<State> = {},
): VerificationResult {
  const verifier = new Verifier(options);
  for (const event of events) if (verifier.append(event)) break;
  return verifier.verdict;
}
