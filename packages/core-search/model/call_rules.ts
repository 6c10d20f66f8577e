// Calls to a problem's rules, each with a check of what it returns.
import { formatValue } from "./format_value.ts";
import { InputError } from "./input_error.ts";
import type { PlainProblem, PlainProblemBase, ProblemBase } from "./problem.ts";

/** Creates the error for a rule that returned `value` in place of what `expected` describes. */
export function createReturnValueError(
  ruleName: string,
  state: unknown,
  value: unknown,
  expected: string,
): InputError {
  const isAsync = value instanceof Promise || Object(value)[Symbol.asyncIterator] !== undefined;
  const cause = isAsync
    ? "a promise, but rules must be synchronous"
    : `${formatValue(value)}, not ${expected}`;
  return new InputError(`Cannot search: ${ruleName} of ${formatValue(state)} returned ${cause}`);
}

/** Whether a value is an iterable object. A string is not a list of states. */
export function isIterable(value: Iterable<unknown>): boolean {
  return Array.isArray(value) || (typeof value === "object" && !!value?.[Symbol.iterator]);
}

/** Returns a state's children, or its parents, which for a reversible problem are the same. */
export function getNeighbors<State>(
  problem: PlainProblem<State>,
  state: State,
  isBackward: boolean,
): Iterable<State> {
  const usesParents = isBackward && problem.parents !== undefined;
  const neighbors = usesParents ? problem.parents!(state) : problem.children(state);
  if (isIterable(neighbors)) return neighbors;
  throw createReturnValueError(
    usesParents ? "parents" : "children",
    state,
    neighbors,
    "a list of states",
  );
}

/** {@linkcode listNeighbors} ends an iterator after this many states, since it may be infinite. */
export const MAX_LISTED_NEIGHBORS: number = 2 ** 17;

/** {@linkcode getNeighbors} as a new array, for work outside a search. */
export function listNeighbors<State>(
  problem: PlainProblem<State>,
  state: State,
  isBackward: boolean,
  maxCount: number = MAX_LISTED_NEIGHBORS,
): State[] {
  return Iterator.from(getNeighbors(problem, state, isBackward))
    .take(maxCount)
    .toArray();
}

/** Returns the value by which a state is compared. */
export function getKey<State>(problem: PlainProblemBase<State>, state: State): unknown {
  if (problem.key === undefined) return state;
  const key = problem.key(state);
  if (key !== undefined && (typeof key !== "object" || !(key instanceof Promise))) return key;
  throw createReturnValueError("key", state, key, "a value to compare");
}

/** Returns whether `isGoal` accepts a state. */
export function testGoal<State>(problem: ProblemBase<State>, state: State): boolean {
  const result: unknown = problem.isGoal!(state);
  if (!result) return false;
  if (result instanceof Promise) throw createReturnValueError("isGoal", state, result, "a boolean");
  return true;
}

/** Returns `bound`, which `lowerBound` gave for `state`, as a non-negative number. */
export function normalizeBound(bound: number, state: unknown): number {
  if (bound >= 0) return bound;
  if (bound < 0) return 0;
  throw createReturnValueError("lowerBound", state, bound, "a number");
}

/** Returns the name of a move. */
export function getLabel<State>(problem: ProblemBase<State>, from: State, to: State): string {
  const label: unknown = problem.label!(from, to);
  if (label instanceof Promise) throw createReturnValueError("label", from, label, "a string");
  return label as string;
}
