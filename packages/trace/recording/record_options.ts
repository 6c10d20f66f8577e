import type { Limits, Problem, SearchOptions, Strategy } from "@breadthwise/core-search";
import type { TraceHeader } from "../format/events.ts";
import { tryGetFingerprint } from "./try_get_fingerprint.ts";

/** The header fields of the trace, and the options of the search. */
export interface RecordOptions extends TraceHeader, Limits {
  strategy?: Strategy;
  /** The problem that a search factory searches. It gives `keyed`, `fingerprint` and each `text`. */
  problem?: Problem<unknown>;
}

/** Returns `source` if it is a problem, and `problem` if it is a search factory. */
export function getSourceProblem(
  source: unknown,
  problem: Problem<unknown> | undefined,
): Problem<unknown> | undefined {
  return typeof source === "object" && source !== null ? (source as Problem<unknown>) : problem;
}

/**
 * Splits recording options into header fields, search options and the problem, from which `keyed`
 * and `fingerprint` default.
 */
export function splitRecordOptions(
  source: unknown,
  { mode, level, keyed, puzzle, input, fingerprint, problem, ...limits }: RecordOptions,
): {
  header: TraceHeader;
  limits: Omit<SearchOptions<never>, "observer">;
  problem: Problem<unknown> | undefined;
} {
  problem = getSourceProblem(source, problem);
  keyed ??= problem !== undefined && Reflect.get(problem, "key") !== undefined;
  fingerprint ??= problem && tryGetFingerprint(problem);
  return { header: { mode, level, keyed, puzzle, input, fingerprint }, limits, problem };
}
