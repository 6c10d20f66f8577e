import {
  createSearch,
  formatState,
  formatValue,
  InputError,
  type Problem,
} from "@breadthwise/core-search";
import { badField, checkFields, type Puzzle, type Schema } from "@breadthwise/puzzle-kit";
import { inspect } from "node:util";

/** A module's default export that creates the problem of a level. */
export type ProblemFactory = (level?: unknown) => unknown;

const LEVEL_SCHEMA: Schema = { level: { about: "the level: a string, or any other JSON value" } };
const PROBLEM_FIELDS = ["children", "edges", "packed", "start", "starts"];
/** Source text with an empty parameter list. `length` is also 0 for a default or rest parameter. */
const NO_PARAMETERS = /^[^(=]*\(\s*\)(?! \{ \[native code)/;

/** Whether `value` has a field of a problem. The engine validates the rest. */
export function isProblem(value: unknown): value is Problem<unknown> {
  return (
    typeof value === "object" && value !== null && PROBLEM_FIELDS.some((name) => name in value)
  );
}

/** Whether `puzzle` wraps a function from a level to a problem. Its input is then `{ level }`. */
export function takesLevel(puzzle: Puzzle): boolean {
  return puzzle.schema === LEVEL_SCHEMA;
}

function rejectInput(): never {
  throw new InputError(
    "Cannot take input: the module's problem has its own start and goal. Export a function of a level to take one",
  );
}

function rejectTextLine(): never {
  throw badField("the line", 'expected a JSON object such as {"level": "…"}');
}

/** Wraps a source of problems as a puzzle with no input. Its states are drawn as text. */
export function createModulePuzzle(
  name: string,
  getProblem: (input: unknown) => Problem<unknown>,
): Puzzle {
  return {
    name,
    title: name,
    summary: "",
    unit: ["move", "moves"],
    schema: {},
    usage: "",
    examples: [],
    sample: {},
    readArguments: rejectInput,
    readText: rejectInput,
    check: (input) => checkFields(input, {}),
    problem: getProblem,
    search: (input, options) => createSearch(getProblem(input), options),
    painter: (input) => (state) => ({
      kind: "text",
      text:
        formatState(getProblem(input), state) ??
        (typeof state === "string"
          ? state
          : inspect(state, { depth: 8, breakLength: Infinity, compact: true })),
    }),
  };
}

function callFactory(name: string, factory: ProblemFactory, level: unknown): Problem<unknown> {
  // The factory may mutate its argument, and a trace stores the original.
  const problem = factory(structuredClone(level));
  if (isProblem(problem)) return problem;
  // A rejection that has no handler would end the process before the error below is printed.
  if (problem instanceof Promise) problem.catch(() => {});
  const returned = problem instanceof Promise ? "a promise" : formatValue(problem);
  throw new InputError(
    `Cannot load ${name}: its default export returned ${returned}, not a problem such as { start, goal, children }`,
  );
}

/** Wraps `factory` as a puzzle, and calls it once for each input. Without a parameter, it takes no input. */
export function createFactoryPuzzle(name: string, factory: ProblemFactory): Puzzle {
  if (NO_PARAMETERS.test(String(factory))) {
    const problem = callFactory(name, factory, undefined);
    return createModulePuzzle(name, () => problem);
  }
  const problems = new WeakMap<object, Problem<unknown>>();
  const getProblem = (input: unknown) =>
    problems.getOrInsertComputed(input as object, () =>
      callFactory(name, factory, (input as { level?: unknown }).level),
    );
  return {
    ...createModulePuzzle(name, getProblem),
    schema: LEVEL_SCHEMA,
    readText: rejectTextLine,
    check(input) {
      const fields = checkFields(input, LEVEL_SCHEMA);
      if ("level" in fields || factory.length === 0) return fields;
      throw badField(
        "the level",
        `${name} needs one. Give it with --input, as an argument, or as the field "level" of a --batch line`,
      );
    },
  };
}
