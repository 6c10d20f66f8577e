import { formatValue } from "@breadthwise/core-search";
import { areDistancesEqual } from "@breadthwise/core-search/internal";
import type { EndEvent, StartEvent } from "../format/events.ts";
import {
  checkExhausted,
  checkShortest,
  findShortestMarkedPath,
  formatPathLength,
} from "./answer_checks.ts";
import type { Coverage } from "./coverage.ts";
import type { PassChecker } from "./pass_checker.ts";
import { checkClosest, checkMoveCount, checkPath } from "./path_checks.ts";
import {
  checkFarthest,
  checkField,
  checkLayerDistances,
  checkLayers,
  checkNoPath,
  checkPathLength,
} from "./result_checks.ts";
import type { Rules } from "./rules.ts";
import { VerificationError } from "./verification_error.ts";
import type { VerifiablePuzzle } from "./verify_options.ts";
import { checkCheapest, checkFrontiers } from "./weighted_answer_checks.ts";
import { WeightedPassChecker } from "./weighted_pass_checker.ts";

/** What the events before the end event established. */
export interface EndContext {
  readonly start: StartEvent;
  /** The last pass. */
  readonly pass: PassChecker | WeightedPassChecker;
  /** The line of the end event. */
  readonly line: number;
  readonly meeting: { readonly distance: number; readonly line: number } | undefined;
  /** The enqueue and dequeue events of all passes. */
  readonly stats: { readonly marked: number; readonly expanded: number };
  readonly rules: Rules | undefined;
  readonly puzzle: VerifiablePuzzle | undefined;
  readonly input: unknown;
  readonly coverage: Coverage;
}

function createError(message: string): VerificationError {
  return new VerificationError("answer", message);
}

/** Checks that a side has marked every state that it can reach, which `claim` requires. */
function checkSideExhausted({ pass, line }: EndContext, claim: string): void {
  if (!(pass instanceof WeightedPassChecker)) return checkExhausted(pass, claim);
  checkFrontiers(pass, Infinity, line, (reason) =>
    createError(`The search reports that ${claim}, but ${reason}.`),
  );
}

function checkWithPuzzle({ puzzle, input }: EndContext, end: EndEvent, distance?: number): void {
  const status = end.status as "solved" | "unreachable";
  const message = puzzle?.findAnswerError?.(input, { status, distance, result: end.result ?? {} });
  if (message !== undefined) throw createError(message);
}

function checkCombinedEnd(context: EndContext, end: EndEvent): void {
  const { pass, puzzle, coverage, stats, start } = context;
  pass.closeExpansion(context.line);
  if (!puzzle?.findAnswerError) {
    coverage.uncheckedAnswerReason = "only a puzzle's findAnswerError can check combined passes";
    return;
  }
  if (end.status === "complete")
    throw createError(
      'Combined passes end as "solved", "unreachable" or "stopped", not "complete".',
    );
  checkWithPuzzle(context, end, end.distance ?? undefined);
  if (stats.marked === 0 && start.level !== "layers")
    coverage.uncheckedAnswerReason = "the trace has no search that leads to it";
}

function checkSolvedEnd(context: EndContext, end: EndEvent): void {
  const { start, pass, meeting, rules, puzzle, coverage } = context;
  const { result = {} } = end;
  if (!meeting) throw createError('The status is "solved", but there is no meet event.');
  const { distance, line } = meeting;
  const isWeighted = pass instanceof WeightedPassChecker;
  const isMeetingDistance = (value: unknown) =>
    isWeighted && typeof value === "number"
      ? areDistancesEqual(value, distance)
      : value === distance;
  if (!isMeetingDistance(end.distance ?? distance))
    throw createError(
      `The distance is ${end.distance}, but the meeting's path has ${formatPathLength(distance, isWeighted)}.`,
    );
  if (start.level !== "layers") {
    if (isWeighted) checkCheapest(pass, meeting, context.line);
    else coverage.isUnproved = !checkShortest(pass, distance, line);
  }
  if (puzzle?.findAnswerError) return checkWithPuzzle(context, end, distance);
  const { distance: resultDistance = distance } = result;
  if (isWeighted) checkMoveCount(result);
  else checkPathLength(result, resultDistance);
  if (!isMeetingDistance(resultDistance)) {
    if (puzzle) checkField("distance", resultDistance, distance);
    coverage.uncheckedAnswerReason = `the result's distance, ${formatValue(resultDistance)}, is not the search's, and only a puzzle can define other units`;
  } else if (rules) {
    checkPath(rules, result, distance);
    coverage.hasUnknownLabels = Array.isArray(result.moves) && !rules.hasLabel;
  }
}

function checkUnreachableEnd(context: EndContext): void {
  const { start, pass, meeting, rules, coverage } = context;
  if (meeting)
    throw createError(
      `The search reports that there is no path, but it found one on line ${meeting.line}.`,
    );
  if (start.level === "layers") return;
  if (pass.forward.head + pass.backward.head === 0) {
    coverage.trustedReason = rules?.unsolvable;
    const hasNoGoals = rules?.hasGoalList && rules.roots.backward.length === 0;
    if (rules ? rules.unsolvable !== undefined || hasNoGoals : !pass.crossing) {
      coverage.isUnproved = !rules;
      return;
    }
  }
  const createClaimError = (reason: string) =>
    createError(`The search reports that there is no path, but ${reason}.`);
  const markedPath = findShortestMarkedPath(pass);
  if (markedPath) throw createClaimError(markedPath.reason);
  checkSideExhausted(context, "there is no path");
  if ("minSkippedEstimate" in pass && pass.minSkippedEstimate < Infinity)
    throw createClaimError("it skipped states that a higher limit would reach");
}

function checkCompleteEnd(context: EndContext, { result = {} }: EndEvent): void {
  const { start, pass, rules, coverage } = context;
  const { forward, options } = pass;
  if (options.strategy !== "one-way")
    throw createError(
      `Status "complete" requires strategy "one-way", received "${options.strategy}".`,
    );
  if (start.level !== "layers") {
    checkSideExhausted(context, "it is complete");
    checkFarthest(result, forward, rules);
  }
  checkLayers(result, forward.layerSizes);
  if ("layerDistances" in forward) checkLayerDistances(result, forward.layerDistances);
  if (start.mode !== "explore" && rules?.hasGoal)
    coverage.uncheckedAnswerReason = 'the mode is "path", but the trace ends as an exploration';
}

/** Checks the end event against the events before it and the rules. */
export function checkEnd(context: EndContext, end: EndEvent): void {
  const { status, distance, result = {} } = end;
  const { start, rules, puzzle, stats } = context;
  if (result.status !== undefined && result.status !== status)
    throw createError(
      `The status is "${status}", but result.status is ${formatValue(result.status)}.`,
    );
  // A puzzle with `findAnswerError` may give its result in other units.
  if (rules && !puzzle?.findAnswerError) checkClosest(rules, result);
  if (status === "stopped") return;
  if (start.mode === "explore" && status !== "complete")
    throw createError(`An exploration ends as "complete" or "stopped", not "${status}".`);
  if (start.mode === "combine") checkCombinedEnd(context, end);
  else if (status === "solved") checkSolvedEnd(context, end);
  else if (status === "complete") checkCompleteEnd(context, end);
  else {
    checkUnreachableEnd(context);
    checkWithPuzzle(context, end);
  }
  if (status !== "solved") checkNoPath(status, distance, result);
  // Other searches may count work that has no events.
  if (!puzzle || start.mode === "combine" || start.level === "layers") return;
  for (const name of ["marked", "expanded"] as const)
    checkField(`stats.${name}`, Object(result.stats)[name], stats[name]);
}
