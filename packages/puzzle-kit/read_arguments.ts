import type { Fields } from "./parsing/schema.ts";
import { parseNamedArguments } from "./parsing/structured_text.ts";
import { readInput } from "./read_input.ts";
import type { Puzzle } from "./solving/puzzle.ts";

/**
 * Parses the arguments after a puzzle name: JSON, `name = value` arguments, or the puzzle's
 * positional arguments.
 *
 * @param args The command-line arguments.
 * @param puzzle Supplies the schema and the parsers.
 * @returns Unvalidated fields, for `puzzle.check`.
 * @throws {InputError} If `args` is malformed.
 *
 * @example
 * ```ts
 * import { readArguments } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * const puzzle = { schema: {}, readText: () => ({}), readArguments: () => ({}) };
 * assert.deepEqual(readArguments(["target", "=", '"0202"'], puzzle), { target: "0202" });
 * ```
 */
export function readArguments(
  args: readonly string[],
  puzzle: Pick<Puzzle, "schema" | "readText" | "readArguments">,
): Fields {
  const text = args.join(" ").trim();
  if (/^[[{]/.test(text) && !/\] +\[/.test(text)) return readInput(text, puzzle);
  return parseNamedArguments(text) ?? puzzle.readArguments(args);
}
