import { InputError, formatValue } from "@breadthwise/core-search";
import { parseArgs, type ParseArgsOptionsConfig } from "node:util";

/** A command-line option. `value` names its argument in the help; without it, the option is a flag. */
export interface Option {
  readonly about: string;
  readonly value?: string;
  readonly short?: string;
}

export type Options = Readonly<Record<string, Option>>;

/** Only a letter can start an option's name, so `-1`, `- 1 / 3 2` and `-` are values. */
const OPTION = /^--?[a-z][\w-]*(?:=|$)/i;

/** A parsed command line. */
export class Arguments {
  readonly positionals: readonly string[];
  /** By option name, the index in `positionals` of an argument that directly follows its value. */
  readonly trailingIndexes: Map<string, number> = new Map();
  readonly #values: Readonly<Record<string, unknown>>;

  /** With `isStrict` false, unknown options are accepted, for a preliminary parse. */
  constructor(
    args: readonly string[],
    options: Options,
    { isStrict = true }: { isStrict?: boolean } = {},
  ) {
    const config: ParseArgsOptionsConfig = {};
    for (const [name, { value, short }] of Object.entries(options)) {
      config[name] = {
        type: value ? "string" : "boolean",
        multiple: true,
        ...(short && { short }),
      };
    }
    const optionArgs: string[] = [];
    const positionals: string[] = [];
    let previousName: string | undefined;
    for (let index = 0; index < args.length; index++) {
      const arg = args[index];
      if (arg === "--") {
        for (const positional of args.slice(index + 1)) positionals.push(positional);
        break;
      }
      if (!OPTION.test(arg)) {
        if (previousName) this.trailingIndexes.set(previousName, positionals.length);
        positionals.push(arg);
        previousName = undefined;
        continue;
      }
      const [flag] = arg.split("=", 1);
      const name = Object.keys(options).find(
        (key) => flag === `--${key}` || flag === `-${options[key].short}`,
      );
      const takesValue = name !== undefined && options[name].value !== undefined && flag === arg;
      if (takesValue && (index + 1 === args.length || /^--[a-z]/i.test(args[index + 1])))
        throw new InputError(`Cannot read ${flag}: its value is missing (see --help)`);
      // Joined by `=`, a value may begin with `-`.
      optionArgs.push(takesValue ? `--${name}=${args[++index]}` : arg);
      previousName = name;
    }
    this.positionals = positionals;
    try {
      this.#values = parseArgs({ args: optionArgs, options: config, strict: isStrict }).values;
    } catch (error) {
      const [cause] = (error as Error).message.split(/\.\s/);
      throw new InputError(`Cannot read the command line: ${cause} (see --help)`);
    }
  }

  has(name: string): boolean {
    return name in this.#values;
  }

  getString(name: string): string | undefined {
    const [value, duplicate] = (this.#values[name] as unknown[] | undefined) ?? [];
    if (duplicate !== undefined) throw new InputError(`Cannot read --${name}: it is given twice`);
    return value as string | undefined;
  }

  /** Parses a number that is at least `min`, such as `2.5`, `1e6` or `1_000_000`. */
  getNumber(
    name: string,
    { isInteger = true, min = 0 }: { isInteger?: boolean; min?: number } = {},
  ): number | undefined {
    const text = this.getString(name)?.trim();
    if (text === undefined) return undefined;
    const value = text === "" ? NaN : Number(text.replaceAll("_", ""));
    if (value >= min && (!isInteger || Number.isInteger(value))) return value;
    const expected = `${isInteger ? "an integer" : "a number"} of at least ${min}`;
    throw new InputError(`Cannot read --${name}: expected ${expected}, not ${formatValue(text)}`);
  }

  /** Throws an `InputError` if option `name` is given together with any of `others`. */
  rejectConflicts(name: string, others: readonly string[]): void {
    const conflictingName = this.has(name) && others.find((option) => this.has(option));
    if (conflictingName)
      throw new InputError(`Cannot use --${name} together with --${conflictingName}`);
  }
}
