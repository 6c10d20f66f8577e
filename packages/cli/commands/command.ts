import type { Options } from "../input/arguments.ts";

/** What a module in `commands/` exports as `command`. */
export interface Command {
  /** What follows the command's name. */
  readonly usage: string;
  readonly options: Options;
  /** Lists of arguments, after the command's name. */
  readonly examples: readonly (readonly string[])[];
  /** Set if the first argument names a puzzle, which has its own help page. */
  readonly takesPuzzle?: boolean;
  /** Takes the arguments after the command's name, and returns the exit status. */
  run(args: readonly string[]): Promise<number>;
}
