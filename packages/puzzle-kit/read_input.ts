import { badField } from "./parsing/bad_field.ts";
import type { Fields } from "./parsing/schema.ts";
import { isPanel, parseJson, parseNamedArguments, parsePanel } from "./parsing/structured_text.ts";
import type { Puzzle } from "./solving/puzzle.ts";

/** Text inside a Markdown code fence. */
const CODE_FENCE = /^`{3}\w*(\r?\n[^]*)`{3}$/;

/**
 * Parses a puzzle's input: a JSON object, a JSON array for the first field, `name = value`
 * arguments from a problem statement, LeetCode's test-case panel, or the puzzle's plain-text format.
 *
 * @param rawText The input text.
 * @param puzzle Supplies the schema and the plain-text parser.
 * @returns Unvalidated fields, for `puzzle.check`.
 * @throws {InputError} If `rawText` is empty or malformed.
 *
 * @example
 * ```ts
 * import { readInput } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * const puzzle = { schema: { stones: { about: "" } }, readText: () => ({}) };
 * assert.deepEqual(readInput("Input: stones = [0,1,3]", puzzle), { stones: [0, 1, 3] });
 * ```
 */
export function readInput(
  rawText: string,
  puzzle: Pick<Puzzle, "schema" | "readText" | "readJson">,
): Fields {
  const text = CODE_FENCE.exec(rawText.trim())?.[1] ?? rawText;
  const trimmed = text.trim();
  if (trimmed === "") throw badField("the input", "it is empty");
  const readText = () => puzzle.readText(text.replace(/^\uFEFF/, ""));
  if (trimmed.startsWith("{")) {
    const object = parseJson(trimmed, "the input as JSON") as Fields;
    return puzzle.readJson?.(object) ?? object;
  }
  if (isPanel(trimmed)) return parsePanel(text, puzzle.schema) ?? readText();
  if (!trimmed.startsWith("[")) return parseNamedArguments(trimmed) ?? readText();
  const [firstField] = Object.keys(puzzle.schema);
  return { [firstField]: parseJson(trimmed, `${firstField} as JSON`) };
}
