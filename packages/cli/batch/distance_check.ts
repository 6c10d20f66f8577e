import { formatValue } from "@breadthwise/core-search";
import {
  areDistancesEqual,
  formatCount,
  formatInteger,
  formatDistance,
} from "@breadthwise/core-search/internal";
import { type Answer, badField, getRoundingError } from "@breadthwise/puzzle-kit";
import {
  EXIT_FAILURE,
  EXIT_INVALID_INPUT,
  EXIT_STOPPED,
  EXIT_SUCCESS,
} from "../output/exit_status.ts";
import { STOP_MESSAGES } from "../output/format.ts";
import { printLine, setClosedPipeStatus, toJson } from "../output/print.ts";

/** The distance that a line states: null for no solution. */
export interface Expectation {
  readonly distance: number | null;
  readonly tolerance: number;
}

/** The result of a line that could not be searched. */
export interface InvalidResult {
  readonly status: "invalid";
  readonly error: string;
}

/** A line's result, beside what the line states. */
export interface Comparison {
  readonly line: number;
  readonly name?: unknown;
  readonly expected?: Expectation;
  readonly result: Answer | InvalidResult;
}

/** The outcomes that fail the check, in order of precedence for the exit status. */
const FAILURES = [
  ["invalid", EXIT_INVALID_INPUT],
  ["different", EXIT_FAILURE],
  ["stopped", EXIT_STOPPED],
] as const;

export type Outcome = "equal" | "invalid" | "different" | "stopped";

/** Parses the `distance` of a JSON line, with the precision of its source text, and its `name` or `id`. */
export function readExpectation(text: string): Pick<Comparison, "name" | "expected"> {
  if (!text.trimStart().startsWith("{")) return {};
  let tolerance = 0;
  const sources = new WeakMap<object, string>();
  function recordSource(this: object, key: string, value: unknown, context?: { source?: string }) {
    if (key === "distance" && context?.source) sources.set(this, context.source);
    return value;
  }
  const fields = JSON.parse(text, recordSource) as Record<string, unknown>;
  const { distance, name = fields.id } = fields;
  if (typeof distance === "number" && distance >= 0 && distance < Infinity)
    tolerance = getRoundingError(sources.get(fields)!);
  else if (distance === undefined) return { name };
  else if (distance !== null)
    throw badField("distance", `expected a number or null, not ${formatValue(distance)}`);
  return { name, expected: { distance, tolerance } };
}

export function getOutcome({ expected, result }: Comparison): Outcome {
  if (result.status === "invalid" || result.status === "stopped") return result.status;
  const { distance, tolerance } = expected!;
  if (result.status === "unreachable") return distance === null ? "equal" : "different";
  if (distance === null) return "different";
  const nearest = Math.min(Math.max(result.distance, distance - tolerance), distance + tolerance);
  return areDistancesEqual(result.distance, nearest) ? "equal" : "different";
}

function describeFailure({ expected, result }: Comparison): string {
  if (result.status === "invalid") return result.error;
  const { distance } = expected!;
  const prefix = `expected ${distance === null ? "no solution" : formatInteger(distance)}`;
  if (result.status === "stopped")
    return `${prefix}, found at least ${formatDistance(result.atLeast)}. ${STOP_MESSAGES[result.reason]}`;
  return `${prefix}, found ${result.status === "solved" ? formatInteger(result.distance) : "no solution"}`;
}

/** Formats a comparison as one line. As text, one that passes has none. */
export function formatComparison(comparison: Comparison, isJson: boolean): string | undefined {
  const { line, name, expected, result } = comparison;
  const outcome = getOutcome(comparison);
  if (isJson)
    return toJson({ line, name, check: outcome, expected: expected?.distance, ...result });
  if (outcome === "equal") return undefined;
  const nameText = name === undefined ? "" : ` (${formatValue(name)})`;
  return `line ${line}${nameText}: ${describeFailure(comparison)}`;
}

/** Counts the outcomes of a check, for its summary and exit status. */
export class DistanceCheckSummary {
  readonly #counts: Record<Outcome, number> = { equal: 0, invalid: 0, different: 0, stopped: 0 };

  constructor() {
    // A check that a closed pipe ends early has not passed.
    setClosedPipeStatus(EXIT_FAILURE);
  }

  add(outcome: Outcome): void {
    this.#counts[outcome]++;
  }

  /** Prints the summary unless `isJson`, and returns the exit status. Throws if nothing was checked. */
  async report(isJson: boolean): Promise<number> {
    const counts = this.#counts;
    const total = Object.values(counts).reduce((sum, count) => sum + count);
    if (total === 0) throw badField("the input", "it has no line to check");
    const failures = FAILURES.filter(([outcome]) => counts[outcome] > 0);
    const exitStatus = failures[0]?.[1] ?? EXIT_SUCCESS;
    const parts = [
      `${formatInteger(counts.equal)} equal`,
      ...failures.map(([outcome]) => `${formatInteger(counts[outcome])} ${outcome}`),
    ];
    setClosedPipeStatus(exitStatus);
    if (!isJson) await printLine(`Checked ${formatCount(total, "distance")}: ${parts.join(", ")}.`);
    return exitStatus;
  }
}
