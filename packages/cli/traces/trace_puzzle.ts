import { InputError } from "@breadthwise/core-search";
import type { Fields, Puzzle } from "@breadthwise/puzzle-kit";
import { type StartEvent, TraceError } from "@breadthwise/trace";
import { loadPuzzle } from "@breadthwise/puzzle-registry";
import { isDeepStrictEqual } from "node:util";
import type { Arguments, Options } from "../input/arguments.ts";

/** The puzzle and the validated input that a trace was recorded from. */
export interface TracePuzzle {
  readonly puzzle: Puzzle;
  readonly input: unknown;
}

const PROBLEM_OPTION: Options = {
  problem: { value: "MODULE", about: "the user module that the trace was recorded from" },
};

/** The options of the commands that run a trace's rules. */
export const RULES_OPTIONS: Options = {
  ...PROBLEM_OPTION,
  input: {
    value: "FILE",
    about: "the module's level; it must equal any level that the trace stores",
  },
  "level-format": { value: "FORMAT", about: "text, or json (default for a .json file)" },
  encoding: { value: "LABEL", about: "the encoding of --input (default utf-8)" },
};

/** The user module that has a trace's rules, and the `{ level }` of `--input`. */
export interface RulesSource {
  readonly module?: string;
  readonly levelFields?: Fields;
}

/** Reads `RULES_OPTIONS`. Throws an `InputError` for one that would have no effect. */
export async function readRulesSource(args: Arguments): Promise<RulesSource> {
  const module = args.getString("problem");
  if (!args.has("input")) {
    const unusedOption = ["level-format", "encoding"].find((name) => args.has(name));
    if (unusedOption) throw new InputError(`Cannot use --${unusedOption} without --input`);
    return { module };
  }
  const { takesLevel } = await import("../jobs/module_puzzle.ts");
  const { importPuzzle } = await import("../jobs/user_module.ts");
  if (module === undefined || !takesLevel(await importPuzzle(module)))
    throw new InputError("Cannot use --input unless --problem is a module that takes a level");
  return { module, levelFields: await (await import("../input/read_level.ts")).readLevel(args) };
}

/** Returns the positional arguments. Throws an `InputError` unless there are exactly `count`. */
export function getTracePaths({ positionals }: Arguments, count: 1 | 2): readonly string[] {
  if (positionals.length === count) return positionals;
  const expected = count === 1 ? "one trace file" : "two trace files";
  throw new InputError(
    `Cannot start: expected ${expected}, not ${positionals.length} (see --help)`,
  );
}

/**
 * Loads the puzzle of a trace, if it is built in or `module` is given. `start.puzzle` is only
 * looked up in the registry, never imported.
 */
export async function loadTracePuzzle(
  start: StartEvent,
  { path, module, levelFields }: RulesSource & { path: string },
): Promise<TracePuzzle | undefined> {
  const puzzle =
    module === undefined
      ? await loadPuzzle(start.puzzle)
      : await (await import("../jobs/user_module.ts")).importPuzzle(module);
  if (!puzzle) return undefined;
  if (levelFields && start.input !== undefined && !isDeepStrictEqual(levelFields, start.input))
    throw new InputError(`Cannot use --input: ${path} was recorded from a different level`);
  try {
    const takesInput = Object.keys(puzzle.schema).length > 0;
    return { puzzle, input: puzzle.check(takesInput ? (levelFields ?? start.input ?? {}) : {}) };
  } catch (error) {
    const cause = `its input is not valid for ${puzzle.name}. ${(error as Error).message}`;
    throw new TraceError(1, cause, { name: path });
  }
}
