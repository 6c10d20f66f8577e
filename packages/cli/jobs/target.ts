import { InputError, formatValue } from "@breadthwise/core-search";
import type { Puzzle, PuzzleFiles } from "@breadthwise/puzzle-kit";
import { loadPuzzle, puzzles } from "@breadthwise/puzzle-registry";
import { loadPuzzleFiles } from "@breadthwise/puzzle-registry/node";
import type { Option, Options } from "../input/arguments.ts";

/** What a command works on: a puzzle that is built in, or a user's module. */
export interface Target {
  readonly puzzle: Puzzle;
  /** Whether it comes from a user's module, whose preconditions are checked before a search. */
  readonly isUserModule: boolean;
  /** Whether the module exports a function from a level to a problem. */
  readonly takesLevel?: boolean;
  readonly files?: PuzzleFiles;
  /** The options that it adds to those of the command. */
  readonly options: Options;
}

function getPuzzleOptions({ schema }: Puzzle, files?: PuzzleFiles): Options {
  const options: Record<string, Option> = {};
  for (const [name, { about, read, isSwitch }] of Object.entries(schema)) {
    if (read || isSwitch)
      options[name] = { about, value: isSwitch ? undefined : name.toUpperCase() };
  }
  for (const [name, about] of Object.entries(files?.options ?? {}))
    options[name] = { about, value: "FILE" };
  return options;
}

/** Whether `arg` is a puzzle's name, or a path with a module's extension. */
export function isTargetName(arg: string): boolean {
  return puzzles.has(arg.toLowerCase()) || /\.[cm]?[jt]s$/.test(arg);
}

/** Loads a puzzle by its name, or a module by its path. */
export async function loadTarget(name: string): Promise<Target> {
  const builtIn = await loadPuzzle(name.toLowerCase());
  if (builtIn) {
    const files = await loadPuzzleFiles(builtIn.name);
    return {
      puzzle: builtIn,
      isUserModule: false,
      files,
      options: getPuzzleOptions(builtIn, files),
    };
  }
  if (!/[/\\]|\.[cm]?[jt]s$/.test(name)) {
    const puzzleNames = [...puzzles.keys()].join(", ");
    throw new InputError(
      `Cannot find the puzzle ${formatValue(name)}: expected one of ${puzzleNames}, or the path of a module`,
    );
  }
  const { importPuzzle } = await import("./user_module.ts");
  const { takesLevel } = await import("./module_puzzle.ts");
  const puzzle = await importPuzzle(name);
  return {
    puzzle,
    isUserModule: true,
    takesLevel: takesLevel(puzzle),
    options: getPuzzleOptions(puzzle),
  };
}
