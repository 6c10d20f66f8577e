import { InputError } from "@breadthwise/core-search";

/**
 * Wraps a system error in an `InputError` that names `action` and `path`. Returns other errors
 * unchanged.
 */
export function wrapFileError(error: unknown, action: "read" | "write", path: string): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  const cause = /^\w+: ([^,]+)/.exec(error.message)?.[1] ?? error.message;
  return new InputError(`Cannot ${action} ${path}: ${cause}`, { cause: error });
}
