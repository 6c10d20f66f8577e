import {
  formatValue,
  InputError,
  type SearchOptions,
  type Strategy,
} from "@breadthwise/core-search";
import { type Fields, readArguments, readInput } from "@breadthwise/puzzle-kit";
import { Arguments, type Options } from "../input/arguments.ts";
import { isTargetName, loadTarget, type Target } from "./target.ts";

export const INPUT_OPTIONS: Options = {
  input: {
    value: "FILE",
    about: "read the input from a file, or - for stdin: JSON, text or pasted arguments",
  },
  encoding: {
    value: "LABEL",
    about: "the encoding of files without a byte order mark, such as windows-1252 (default utf-8)",
  },
  "level-format": {
    value: "FORMAT",
    about: "how a module receives its level: text, or json (default for a .json file)",
  },
  json: { about: "print the result as one JSON object" },
};

export const LIMIT_OPTIONS: Options = {
  "max-states": { value: "N", about: "stop after marking N states" },
  "max-depth": { value: "N", about: "search to a depth of at most N moves" },
  "max-distance": { value: "N", about: "search to a distance of at most N, in cost or in moves" },
  "max-memory": {
    value: "MIB",
    about: "stop when the search uses this much memory (default 2048)",
  },
  timeout: { value: "SECONDS", about: "stop after this many seconds" },
};

/** The options of `solve` and `explore`. */
export const SEARCH_OPTIONS: Options = {
  ...INPUT_OPTIONS,
  batch: {
    about: "read one JSON input per line, from --input or stdin, and print one result per line",
  },
  strategy: { value: "NAME", about: "auto (default), one-way or bidirectional" },
  ...LIMIT_OPTIONS,
  threads: {
    value: "N",
    about:
      "maximum thread count, for --batch, --work-dir and exploring packed states (default: core count)",
  },
  trace: { value: "FILE", about: "record the search, as gzip if the name ends in .gz" },
  "trace-level": { value: "LEVEL", about: "full (default), or layers to omit the states" },
  force: { about: "let --trace overwrite a file that is not a finished trace" },
};

/** Throws an `InputError` for `--trace` with `--batch`, or for a trace option without `--trace`. */
export function checkTraceOptions(args: Arguments): void {
  args.rejectConflicts("trace", ["batch"]);
  const unusedOption =
    !args.has("trace") && ["trace-level", "force"].find((name) => args.has(name));
  if (unusedOption) throw new InputError(`Cannot use --${unusedOption} without --trace`);
}

function parseStrategy(args: Arguments): Strategy | undefined {
  const name = args.getString("strategy")?.toLowerCase();
  if (name === undefined || name === "auto" || name === "one-way" || name === "bidirectional")
    return name;
  throw new InputError(
    `Cannot read --strategy: expected auto, one-way or bidirectional, not "${name}"`,
  );
}

/** Converts the limit and strategy options in `args` to the engine's options. */
export function getSearchOptions(args: Arguments): SearchOptions<unknown> {
  const getScaledNumber = (name: string, factor: number) =>
    args.has(name) ? args.getNumber(name, { isInteger: false })! * factor : undefined;
  return {
    strategy: parseStrategy(args),
    maxStates: args.getNumber("max-states"),
    maxDepth: args.getNumber("max-depth"),
    maxDistance: args.getNumber("max-distance", { isInteger: false }),
    maxBytes: getScaledNumber("max-memory", 2 ** 20),
    timeoutMs: getScaledNumber("timeout", 1000),
  };
}

/** The text of files that are already read, as extra keys for `PuzzleFiles.load`. */
export type FileContents = Readonly<Record<string, string | undefined>>;

type FileFieldAdder = ((fields: Fields) => Fields) & { readonly contents?: FileContents };

/** Finds the puzzle. Its options may precede its name, so each candidate parses the command line. */
async function parseCommandLine(
  commandLine: readonly string[],
  options: Options,
): Promise<[Target, Arguments]> {
  const { positionals } = new Arguments(commandLine, options, { isStrict: false });
  const candidates = positionals[0] === commandLine[0] ? [] : positionals.filter(isTargetName);
  let firstError: unknown;
  for (const name of new Set([...candidates, ...positionals.slice(0, 1)])) {
    try {
      const target = await loadTarget(name);
      const args = new Arguments(commandLine, { ...target.options, ...options });
      if (args.positionals[0] === name) return [target, args];
    } catch (error) {
      firstError ??= error;
    }
  }
  throw (
    firstError ??
    new InputError("Cannot start: expected a puzzle name or a module path (see --help)")
  );
}

/** Throws if an argument after the list option `name` may belong either to it or to the input. */
function checkTrailingValue(args: Arguments, name: string, read: (text: string) => unknown): void {
  const index = args.trailingIndexes.get(name);
  if (!index || args.positionals.length <= 2) return;
  const value = args.positionals[index];
  try {
    read(value);
  } catch {
    return;
  }
  const list = formatValue(`${args.getString(name)} ${value}`);
  throw new InputError(
    `Cannot read --${name}: ${formatValue(value)} follows its value; quote the list as ${list}, or put the option last`,
  );
}

/** A command line that names a puzzle, with the puzzle and its files loaded. */
export class Job {
  /** The puzzle's name, or the module's path. */
  readonly name: string;
  readonly target: Target;
  readonly args: Arguments;
  readonly #addFileFields: FileFieldAdder;
  /** The input fields set by command-line options. */
  readonly #optionFields: Fields = {};

  private constructor(target: Target, args: Arguments, addFileFields: FileFieldAdder) {
    this.name = args.positionals[0];
    this.target = target;
    this.args = args;
    this.#addFileFields = addFileFields;
    for (const [name, { read, isSwitch, isList }] of Object.entries(target.puzzle.schema)) {
      if (!(name in target.options && args.has(name))) continue;
      if (isList) checkTrailingValue(args, name, read!);
      this.#optionFields[name] = isSwitch || read!(args.getString(name)!);
    }
  }

  /** With these, another thread opens the job without reading its files again. */
  get fileContents(): FileContents | undefined {
    return this.#addFileFields.contents;
  }

  static async open(
    commandLine: readonly string[],
    options: Options,
    fileContents?: FileContents,
  ): Promise<Job> {
    const [target, args] = await parseCommandLine(commandLine, options);
    if (args.has("level-format") && !target.takesLevel)
      throw new InputError(
        `Cannot use --level-format with ${args.positionals[0]}: it takes no level`,
      );
    args.rejectConflicts("level-format", ["batch"]);
    const paths = [...Object.keys(target.files?.options ?? {}), "encoding"].map((option) => [
      option,
      args.getString(option),
    ]);
    const addFileFields = await target.files?.load({
      ...(Object.fromEntries(paths) as FileContents),
      ...fileContents,
    });
    return new Job(target, args, addFileFields ?? ((fields) => fields));
  }

  /** Adds the fields from options and files to `fields`. */
  mergeFields(fields: Fields): Fields {
    const duplicateField = Object.keys(this.#optionFields).find((name) => name in fields);
    if (duplicateField)
      throw new InputError(
        `Cannot read ${duplicateField}: it is given both by --${duplicateField} and in the input`,
      );
    return this.#addFileFields({ ...fields, ...this.#optionFields });
  }

  /** Validates `fields`, merged with the fields from options and files. */
  validateInput(fields: unknown): unknown {
    const isObject = typeof fields === "object" && fields !== null && !Array.isArray(fields);
    return this.target.puzzle.check(isObject ? this.mergeFields(fields as Fields) : fields);
  }

  /** Reads the unvalidated fields of the arguments and `--input`. */
  async readFields(): Promise<Fields> {
    const { puzzle, takesLevel } = this.target;
    const inputArguments = this.args.positionals.slice(1);
    if (takesLevel)
      return await (await import("../input/read_level.ts")).readLevel(this.args, inputArguments);
    const path = this.args.getString("input");
    const fields = inputArguments.length > 0 ? readArguments(inputArguments, puzzle) : {};
    if (path === undefined) return fields;
    const { readText } = await import("../input/read_text.ts");
    const fileFields = readInput(await readText(path, this.args.getString("encoding")), puzzle);
    const duplicateField = Object.keys(fileFields).find((name) => name in fields);
    if (duplicateField)
      throw new InputError(
        `Cannot read ${duplicateField}: it is given both as an argument and in ${path}`,
      );
    return { ...fields, ...fileFields };
  }

  /** Reads and validates the input. Runs the quick check on a user module. */
  async readInput({ checksModel = true }: { checksModel?: boolean } = {}): Promise<unknown> {
    const { puzzle, isUserModule } = this.target;
    const input = this.validateInput(await this.readFields());
    if (isUserModule && checksModel)
      (await import("./user_module.ts")).runQuickCheck(puzzle.problem(input), this.name);
    return input;
  }
}
