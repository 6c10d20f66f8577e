import { formatValue } from "./format_value.ts";
import { InputError } from "./input_error.ts";
import type { EdgeProblem, Problem } from "./problem.ts";

const RELATIVE_TOLERANCE = 1e-12;
/** Distinct integers never tie. */
const MAX_TOLERANCE = 0.5;

/** Whether `edges` is a rule. A field of that name and another type is the user's own data. */
export function hasEdges<State>(problem: Problem<State>): problem is EdgeProblem<State> {
  return typeof (problem as EdgeProblem<State>).edges === "function";
}

/** Whether the problem's moves have costs. */
export function isWeighted<State>(problem: Problem<State>): boolean {
  return hasEdges(problem) || (problem.cost ?? problem.packed?.cost) !== undefined;
}

/** Returns by how much a sum of costs may differ from `distance` and still tie with it. */
export function getTolerance(distance: number): number {
  const tolerance = RELATIVE_TOLERANCE * distance;
  return tolerance < MAX_TOLERANCE ? tolerance : MAX_TOLERANCE;
}

/** Whether two distances tie. */
export function areDistancesEqual(left: number, right: number): boolean {
  return left === right || Math.abs(left - right) <= getTolerance(Math.max(left, right));
}

export function isValidCost(cost: unknown): cost is number {
  return typeof cost === "number" && cost >= 0 && cost < Infinity;
}

/** Creates the error for a cost that fails {@linkcode isValidCost}. */
export function createCostError(from: unknown, to: unknown, cost: unknown): InputError {
  const text = cost instanceof Promise ? "a promise" : formatValue(cost);
  return new InputError(
    `Cannot search: the cost of the move from ${formatValue(from)} to ${formatValue(to)} must be a finite number of at least 0, not ${text}`,
  );
}
