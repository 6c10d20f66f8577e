import { InputError } from "@breadthwise/core-search";
import { StorageFullError } from "@breadthwise/core-search/partitioned";
import { wrapFileError } from "@breadthwise/trace/internal";

/** The codes of a full device, a full quota and the file size limit. */
const FULL_CODES: ReadonlySet<unknown> = new Set(["ENOSPC", "EDQUOT", "EFBIG"]);

/** Converts a system error to a `StorageFullError`, or to an `InputError` that names `path`. */
export function convertFileError(error: unknown, action: "read" | "write", path: string): unknown {
  const isFull = FULL_CODES.has((error as NodeJS.ErrnoException | undefined)?.code);
  return isFull ? new StorageFullError("device") : wrapFileError(error, action, path);
}

/** Runs `operation`, and converts its system errors. */
export function accessFile<Result>(
  action: "read" | "write",
  path: string,
  operation: () => Result,
): Result {
  try {
    return operation();
  } catch (error) {
    throw convertFileError(error, action, path);
  }
}

/** Creates the error for a committed file that is missing or has changed. */
export function createDamageError(path: string, cause: string): InputError {
  return new InputError(
    `Cannot read ${path}: ${cause}. Restore the file, or start again in an empty directory`,
  );
}
