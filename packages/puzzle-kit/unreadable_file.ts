import { InputError } from "@breadthwise/core-search";
import { badField } from "./parsing/bad_field.ts";

/** The error cause for a file that is not valid UTF-8. */
const NOT_UTF8 = "it is not UTF-8 text; save it as UTF-8";

/**
 * Converts an error from the file system, a `TextDecoder` or a parser to an `InputError`.
 *
 * @param path The file path for the error message.
 * @param error The caught error.
 * @returns `error` if it is an `InputError`; otherwise a new one that names `path`.
 *
 * @example
 * ```ts
 * import { unreadableFile } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * const failure = new Error("EACCES: permission denied, open 'words.txt'");
 * assert.equal(unreadableFile("words.txt", failure).message, "Cannot read words.txt: permission denied");
 * ```
 */
export function unreadableFile(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code, message } = error as Error & { code?: string };
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") return badField(path, NOT_UTF8);
  return badField(path, message.replaceAll(/^E[A-Z]+: |, \w+( '.*)?$/g, ""));
}
