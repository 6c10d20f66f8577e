import type {
  Problem,
  Search,
  SearchOptions,
  Solved,
  Stats,
  Stopped,
  Unreachable,
} from "@breadthwise/core-search";
import type { Fields, Schema } from "../parsing/schema.ts";
import type { Paragraph, Picture } from "./picture.ts";

/** An unreachable result. `reason` is set if the puzzle can state the cause. */
export interface Unsolvable extends Unreachable {
  reason?: string;
}

/** The result type of most puzzles: the engine's result, extended with `Details` when solved. */
export type Solution<State, Details = unknown> = (Solved<State> & Details) | Unsolvable | Stopped;

/** The result type that is common to all puzzles. */
export type Answer<State = unknown> =
  | { status: "solved"; distance: number; path?: State[]; moves?: string[]; stats: Stats }
  | Unsolvable
  | Stopped;

/** The end event of a finished trace. Nothing in `result` is validated, and each field is optional. */
export interface RecordedAnswer {
  readonly status: "solved" | "unreachable";
  /** The distance in moves of `problem`, which the verifier checks. With `combinesSearches`, it is unchecked. */
  readonly distance: number | undefined;
  readonly result: Readonly<Record<string, unknown>>;
}

/** A line of a scenario file: a validated input, and the distance that the file states for it. */
export interface Scenario<Input = unknown> {
  /** The line number, from 1. */
  readonly line: number;
  readonly input: Input;
  readonly distance: number;
  /** By how much the true distance may differ, given the file's precision. */
  readonly tolerance: number;
}

/**
 * Converts a state to a picture; `previous` is its predecessor on a path. Declared as a method for
 * parameter bivariance, so that every puzzle is assignable to `Puzzle`.
 */
export type Painter<State> = { paint(state: State, previous?: State): Picture }["paint"];

/** The interface through which the command line and the viewer use a puzzle. */
export interface Puzzle<
  Input = unknown,
  State = unknown,
  Result extends Answer<State> = Answer<State>,
> {
  /** As in `breadthwise solve NAME`. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** The singular and plural unit of `distance`, such as `["bus", "buses"]`. */
  readonly unit: readonly [one: string, many: string];
  readonly schema: Schema;
  /** The positional arguments of `readArguments`, for the help text: `"FROM TO"`. */
  readonly usage: string;
  /** Runnable argument lists for `breadthwise solve NAME`. */
  readonly examples: readonly (readonly string[])[];
  /** A small solvable input, for demonstration. */
  readonly sample: Input;
  /** Set if `search` runs several searches, so that the paths of `problem` are not its solutions. */
  readonly combinesSearches?: boolean;

  /** Parses the positional arguments after the puzzle name. */
  readArguments(args: readonly string[]): Fields;
  /** Parses the puzzle's plain-text format. */
  readText(text: string): Fields;
  /** Converts a JSON object that may be in another program's format. By default it is the fields. */
  readJson?(object: Fields): Fields;
  /** Parses a file of scenarios, each of which completes the unvalidated `fields` that they share. */
  readScenarios?(text: string, fields: Fields): Scenario<Input>[];
  /**
   * Validates input, or throws `InputError`. Checking a JSON copy of the result gives an equal
   * result.
   */
  check(input: unknown): Input;

  problem(input: Input): Problem<State>;
  /** Whether the moves of `problem(input)` have costs, so that `distance` is a cost and not in `unit`. */
  hasCosts?(input: Input): boolean;
  /** The incremental form of `solve`. */
  search(input: Input, options?: SearchOptions<State>): Search<Result>;
  /** Creates the painter for the states of `input`. */
  painter(input: Input): Painter<State>;
  /** Describes a solution, replacing the default output of one captioned picture per move. */
  explain?(solution: Extract<Result, { status: "solved" }>, input: Input): Paragraph[];
  /**
   * Checks a trace's answer, and returns a message if it is wrong. `verify` needs this where the
   * result is not a path of `problem`: in other units, or with `combinesSearches`.
   */
  findAnswerError?(input: Input, answer: RecordedAnswer): string | undefined;
}

/** The loader, in a puzzle's `/node` entry, of auxiliary files such as a word list. */
export interface PuzzleFiles {
  /** The help text of each command-line option that takes a file path. */
  readonly options: Readonly<Record<string, string>>;
  /** Reads the files once, and returns a function that adds their contents to an input. */
  load(paths: Readonly<Record<string, string | undefined>>): Promise<(fields: Fields) => Fields>;
}
