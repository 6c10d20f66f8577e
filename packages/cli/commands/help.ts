import { puzzles } from "@breadthwise/puzzle-registry";
import type { Options } from "../input/arguments.ts";
import { commands } from "./registry.ts";
import { loadTarget } from "../jobs/target.ts";

function formatTable(title: string, rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  const lines = rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`.trimEnd());
  return rows.length === 0 ? "" : [`${title}:`, ...lines].join("\n");
}

function formatOptionTable(title: string, options: Options): string {
  return formatTable(
    title,
    Object.entries(options).map(([name, { value, about }]) => [`--${name} ${value ?? ""}`, about]),
  );
}

function formatExamples(argumentLists: readonly (readonly string[])[]): string {
  const quoteArgument = (arg: string) =>
    /^[\w./,:=-]+$/.test(arg) ? arg : arg.includes('"') ? `'${arg}'` : `"${arg}"`;
  return formatTable(
    "Examples",
    argumentLists.map((args) => [`breadthwise ${args.map(quoteArgument).join(" ")}`, ""]),
  );
}

async function loadPuzzleSections(): Promise<{ puzzleTable: string; solveExamples: string[][] }> {
  const loadedPuzzles = await Promise.all(
    puzzles.values().map(async (load) => (await load()).puzzle),
  );
  return {
    puzzleTable: formatTable(
      "Puzzles",
      loadedPuzzles.map(({ name, summary }) => [name, summary]),
    ),
    solveExamples: loadedPuzzles.map((puzzle) => ["solve", puzzle.name, ...puzzle.examples[0]]),
  };
}

async function formatOverview(): Promise<string[]> {
  const { puzzleTable, solveExamples } = await loadPuzzleSections();
  const commandExamples = await Promise.all(
    commands
      .entries()
      .drop(1)
      .map(async ([name, { load }]) => [name, ...(await load()).command.examples[0]]),
  );
  return [
    "Usage: breadthwise COMMAND …\n\nShortest solutions by breadth-first search.",
    formatTable(
      "Commands",
      Array.from(commands, ([name, { summary }]) => [name, summary]),
    ),
    puzzleTable,
    formatExamples([...solveExamples, ...commandExamples]),
    "Exit status: 0 done, 1 no solution or a failed check, 2 bad input, 3 stopped at a limit.",
    "For more, see breadthwise COMMAND --help and breadthwise solve PUZZLE --help.",
  ];
}

async function formatPuzzleHelp(name: string, puzzleName: string): Promise<string[]> {
  const { puzzle, options } = await loadTarget(puzzleName);
  return [
    `Usage: breadthwise ${name} ${puzzleName} ${puzzle.usage}\n\n${puzzle.summary}`,
    formatOptionTable("Options", options),
    formatTable(
      "JSON fields, for --input and --batch",
      Object.entries(puzzle.schema).map(([field, { about }]) => [field, about]),
    ),
    formatExamples(puzzle.examples.map((args) => [name, puzzleName, ...args])),
    `For the options that all puzzles share, see breadthwise ${name} --help.`,
  ];
}

async function formatCommandHelp(name: string, puzzleName: string | undefined): Promise<string[]> {
  const { summary, load } = commands.get(name)!;
  const { command } = await load();
  if (command.takesPuzzle && puzzleName && puzzles.has(puzzleName))
    return await formatPuzzleHelp(name, puzzleName);
  return [
    `Usage: breadthwise ${name} ${command.usage}\n\n${summary}.`,
    formatOptionTable("Options", command.options),
    command.takesPuzzle ? (await loadPuzzleSections()).puzzleTable : "",
    formatExamples(command.examples.map((args) => [name, ...args])),
  ];
}

/** Formats the help for the program, a command, or a command's puzzle. */
export async function formatHelp(
  name: string | undefined,
  puzzleName: string | undefined,
): Promise<string> {
  const sections = await (name === undefined
    ? formatOverview()
    : formatCommandHelp(name, puzzleName));
  return sections.filter(Boolean).join("\n\n");
}
