// Checks of the end event's `result` against the events and the rules. Every field is optional.
import { formatValue } from "@breadthwise/core-search";
import { areDistancesEqual, formatCount } from "@breadthwise/core-search/internal";
import { isSameValue } from "../values/is_same_value.ts";
import { CandidateStates } from "./candidate_states.ts";
import type { MarkedStates } from "./marked_states.ts";
import type { Rules } from "./rules.ts";
import { VerificationError } from "./verification_error.ts";

export type Result = Readonly<Record<string, unknown>>;

function createError(message: string): VerificationError {
  return new VerificationError("answer", message);
}

/** Checks that the result's field `name` is absent or equal to `expected`. */
export function checkField(name: string, actual: unknown, expected: unknown): void {
  if (actual === undefined || isSameValue(actual, expected)) return;
  throw createError(
    `The result's ${name} is ${formatValue(actual)}, but the events give ${formatValue(expected)}.`,
  );
}

export function getList(result: Result, name: string): readonly unknown[] | undefined {
  const list = result[name] ?? undefined;
  if (list === undefined || Array.isArray(list)) return list;
  throw createError(`The result's ${name} is ${formatValue(list)}, which is not a list.`);
}

/** Checks that the lengths of `path` and `moves` agree with `distance`. */
export function checkPathLength(result: Result, distance: unknown): void {
  const [path, moves] = [getList(result, "path"), getList(result, "moves")];
  const suffix = `but its distance is ${formatValue(distance)}.`;
  if (path && (path.length === 0 || path.length - 1 !== distance))
    throw createError(`The result's path has ${formatCount(path.length, "state")}, ${suffix}`);
  if (moves && moves.length !== distance)
    throw createError(`The result has ${formatCount(moves.length, "move")}, ${suffix}`);
}

/** Checks that a result with `status`, which is not "solved", has no distance and no path. */
export function checkNoPath(status: string, distance: unknown, result: Result): void {
  const hasDistance = [distance, result.distance].some(
    (value) => typeof value === "number" && value >= 0 && value < Infinity,
  );
  if (hasDistance || getList(result, "path")?.length || getList(result, "moves")?.length)
    throw createError(`The status is "${status}", but the end event has a distance or a path.`);
}

/** Checks an exploration's `layers` and `states`. */
export function checkLayers(result: Result, layerSizes: readonly number[]): void {
  checkField("layers", result.layers, layerSizes);
  checkField(
    "states",
    result.states,
    layerSizes.reduce((sum, size) => sum + size, 0),
  );
}

/** Checks an exploration's `layerDistances`, each within the tolerance. */
export function checkLayerDistances(result: Result, expected: readonly number[]): void {
  const distances = getList(result, "layerDistances");
  const isMatch = (distance: unknown, index: number) =>
    typeof distance === "number" && areDistancesEqual(distance, expected[index]);
  if (distances?.length !== expected.length || !distances.every(isMatch))
    checkField("layerDistances", distances, expected);
}

/** Checks that each state of an exploration's `farthest` is in the last layer of `side`. */
export function checkFarthest(result: Result, side: MarkedStates, rules: Rules | undefined): void {
  const candidates = new CandidateStates(rules, side.lastLayer);
  for (const state of getList(result, "farthest") ?? []) {
    if (!candidates.find(state))
      throw createError(
        `The result's farthest state ${formatValue(state)} is not in the last layer.`,
      );
  }
}
