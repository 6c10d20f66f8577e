import { badField, type Fields, type PuzzleFiles, readInput } from "@breadthwise/puzzle-kit";
import { readTextFile } from "@breadthwise/puzzle-kit/node";
import { puzzle } from "../puzzle.ts";

/** Returns the value of the `definition` field for the text of a definition file. */
function parseDefinition(text: string): unknown {
  const fields = readInput(text, puzzle);
  return Object.keys(fields).join() === "definition" ? fields.definition : fields;
}

/**
 * The command line's `--definition-file`, which adds a definition file to each input. It leaves `--input`
 * free for a position or a batch.
 *
 * @example
 * ```ts
 * import { files } from "@breadthwise/puzzles-permutation/node";
 * import assert from "node:assert/strict";
 *
 * const addDefinition = await files.load({});
 * assert.deepEqual(addDefinition({ scramble: "R" }), { scramble: "R" });
 * ```
 */
export const files: PuzzleFiles = {
  options: { "definition-file": "a .tws or KPuzzle file, if --input has a position or a batch" },
  async load({ "definition-file": path, encoding, definitionText }) {
    if (path !== undefined) definitionText ??= readTextFile(path, { encoding });
    const definition = definitionText === undefined ? undefined : parseDefinition(definitionText);
    const addDefinition = (fields: Fields) => {
      if (definition === undefined) return fields;
      if ("definition" in fields)
        throw badField("definition", "it is given both by --definition-file and in the input");
      return { ...fields, definition };
    };
    // Worker threads pass `contents` back to `load`, because a pipe can be read only once.
    return Object.assign(addDefinition, { contents: { definitionText } });
  },
};
