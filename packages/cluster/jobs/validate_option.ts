import { formatValue, InputError } from "@breadthwise/core-search";

/** Throws an `InputError` that names an option and its value, unless `isValid`. */
export function validateOption(
  name: string,
  value: unknown,
  isValid: boolean,
  expected: string,
): void {
  if (!isValid)
    throw new InputError(
      `Cannot use a cluster: ${name} must be ${expected}, not ${formatValue(value)}`,
    );
}

export function validateWorkDirectory(path: unknown): void {
  validateOption("workDirectory", path, typeof path === "string" && path !== "", "a path");
}
