import { formatValue } from "../model/format_value.ts";
import { InputError } from "../model/input_error.ts";

type Rule = readonly [expected: string, accepts: (value: unknown) => boolean];

const INTEGER: Rule = [
  "a non-negative integer",
  (value) => value === Infinity || (Number.isInteger(value) && (value as number) >= 0),
];
const NUMBER: Rule = ["a non-negative number", (value) => typeof value === "number" && value >= 0];
const OBJECT: Rule = ["an object", (value) => typeof value === "object" && value !== null];
const STRATEGY: Rule = [
  '"auto", "one-way" or "bidirectional"',
  (value) => value === "auto" || value === "one-way" || value === "bidirectional",
];

const RULES: ReadonlyMap<string, Rule> = new Map<string, Rule>([
  ["strategy", STRATEGY],
  ["maxStates", INTEGER],
  ["maxDepth", INTEGER],
  ["maxDistance", NUMBER],
  ["maxBytes", NUMBER],
  ["timeoutMs", NUMBER],
  ["signal", ["an AbortSignal", (value) => value instanceof AbortSignal]],
  ["observer", OBJECT],
  ["context", OBJECT],
  ["getKnownChildren", ["a function", (value) => typeof value === "function"]],
]);

/** Throws an `InputError` if an option is unknown or out of range. */
export function validateOptions(options: object): void {
  for (const name of Object.keys(options)) {
    const value = (options as Record<string, unknown>)[name];
    if (value === undefined) continue;
    const rule = RULES.get(name);
    if (name === "closestBy")
      throw new InputError(
        "Cannot search: closestBy is an option of a search for one path, such as shortestPath",
      );
    if (!rule) {
      const names = [...RULES.keys()].join(", ");
      throw new InputError(`Cannot search: there is no option ${formatValue(name)} (try ${names})`);
    }
    const [expected, accepts] = rule;
    if (!accepts(value)) {
      throw new InputError(`Cannot search: ${name} must be ${expected}, not ${formatValue(value)}`);
    }
  }
}
