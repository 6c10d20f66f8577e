import { hasEdges } from "./costs.ts";
import { InputError } from "./input_error.ts";
import { formatValue } from "./format_value.ts";
import { assertNoMisnamedField } from "./misnamed_fields.ts";
import type { Packing, Problem } from "./problem.ts";

const RULE_NAMES = ["children", "parents", "key", "lowerBound"] as const;
const MAX_KEY_WORDS = 2 ** 16;

function throwInputError(cause: string): never {
  throw new InputError(`Cannot search: ${cause}`);
}

function validateFunctions(owner: object, names: readonly string[]): void {
  for (const name of names) {
    const value = (owner as Record<string, unknown>)[name];
    if (value === undefined || typeof value === "function") continue;
    throwInputError(`${name} must be a function, not ${formatValue(value)}`);
  }
}

function validatePacking<State>(packing: Packing<State>): void {
  const { size, words } = packing;
  if ((size === undefined) === (words === undefined))
    throwInputError("packed needs either size or words");
  const [name, value, max] =
    size === undefined ? ["words", words!, MAX_KEY_WORDS] : ["size", size, 2 ** 53];
  if (!Number.isInteger(value) || value < 1 || value > max) {
    throwInputError(
      `packed.${name} must be an integer from 1 to ${max}, not ${formatValue(value)}`,
    );
  }
  if (!packing.encode || !packing.decode) throwInputError("packed needs encode and decode");
  validateFunctions(packing, [
    "encode",
    "decode",
    "children",
    "parents",
    "isGoal",
    "lowerBound",
    "cost",
  ]);
}

function validateMoveRules<State>(problem: Problem<State>): void {
  const { packed, cost } = problem;
  if (packed?.cost && cost) throwInputError("give only one of cost and packed.cost");
  if (packed && [problem, packed].some((owner) => hasEdges(owner as Problem<State>)))
    throwInputError("a packed problem has no edges: give packed.children and packed.cost");
  if (!hasEdges(problem)) {
    if (!(packed ?? problem).children)
      throwInputError("the problem has no children function or edges function");
    return;
  }
  if (problem.children) throwInputError("give only one of children and edges");
  if (cost) throwInputError("edges gives each move's cost, so cost would not be used");
  if (problem.parents) throwInputError("parents needs children and cost in place of edges");
}

/** Throws an `InputError` if a field is missing, has the wrong type or conflicts with another. */
export function validateProblem<State>(problem: Problem<State>): void {
  if (typeof problem !== "object" || problem === null) {
    throwInputError(`the problem must be an object, not ${formatValue(problem)}`);
  }
  assertNoMisnamedField(problem);
  if (problem.reversible !== undefined && typeof problem.reversible !== "boolean") {
    throwInputError(`reversible must be a boolean, not ${formatValue(problem.reversible)}`);
  }
  validateMoveRules(problem);
  validateFunctions(problem, [...RULE_NAMES, "cost", "isGoal", "label", "formatState"]);
  const goals = [problem.goal, problem.goals, problem.isGoal, problem.packed?.isGoal];
  if (goals.filter((goal) => goal !== undefined).length > 1) {
    throwInputError("give only one of goal, goals and isGoal");
  }
  if (!problem.packed) return;
  validatePacking(problem.packed);
  const unusedRuleName = RULE_NAMES.find((name) => Reflect.get(problem, name) !== undefined);
  if (unusedRuleName)
    throwInputError(
      `a packed problem has its rules in packed, so its ${unusedRuleName} would not be used`,
    );
}

/** The states of each one-shot iterator that has been read, so that every search sees them. */
const consumedIterators = new WeakMap<object, readonly unknown[]>();

function toStateList<State>(name: string, states: Iterable<State>): readonly State[] {
  if (Array.isArray(states)) return states;
  if (typeof states === "object" && states !== null && Symbol.iterator in states) {
    if (!("next" in states)) return [...states];
    if (!consumedIterators.has(states)) consumedIterators.set(states, [...states]);
    return consumedIterators.get(states) as State[];
  }
  return throwInputError(`${name} must be a list of states, not ${formatValue(states)}`);
}

/** The starts, as a list. */
export function getStarts<State>({ start, starts }: Problem<State>): readonly State[] {
  if ((start === undefined) === (starts === undefined))
    throwInputError("give either start or starts");
  return starts === undefined ? [start as State] : toStateList("starts", starts);
}

/** The goals, if the problem lists them. */
export function getGoals<State>({ goal, goals }: Problem<State>): readonly State[] | undefined {
  if (goals !== undefined) return toStateList("goals", goals);
  return goal === undefined ? undefined : [goal];
}

/** Whether a search can follow the moves backward. */
export function hasParents<State>(problem: Problem<State>): boolean {
  return problem.reversible === true || (problem.packed ?? problem).parents !== undefined;
}

/** Whether the goal is a predicate. */
export function hasGoalTest<State>(problem: Problem<State>): boolean {
  return problem.isGoal !== undefined || problem.packed?.isGoal !== undefined;
}
