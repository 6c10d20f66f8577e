import { InputError } from "@breadthwise/core-search";
import { formatCount } from "@breadthwise/core-search/internal";
import type { VerificationResult } from "@breadthwise/trace";
import { isatty } from "node:tty";
import { Arguments } from "../input/arguments.ts";
import type { Command } from "./command.ts";
import { EXIT_FAILURE, EXIT_INVALID_INPUT, EXIT_SUCCESS } from "../output/exit_status.ts";
import { printReport, describeError, printWarning, toJson } from "../output/print.ts";
import { readRulesSource, RULES_OPTIONS, type RulesSource } from "../traces/trace_puzzle.ts";
import { STDIN_PATH, verifyFile } from "../traces/verify_file.ts";

const options = {
  ...RULES_OPTIONS,
  json: { about: "print one JSON object for each file" },
};

const EXIT_UNPROVED = 3;
/** The exit status of each result, in order of precedence among several files. */
const EXIT_STATUSES = [
  ["invalid", EXIT_INVALID_INPUT],
  ["wrong", EXIT_FAILURE],
  ["unproved", EXIT_UNPROVED],
] as const;

type FileReport = { file: string } & (
  | (VerificationResult & { hasRules: boolean })
  | { status: "invalid"; isCorrect: false; error: string }
);

async function createReport(file: string, source: RulesSource): Promise<FileReport> {
  try {
    const { verdict, hasRules } = await verifyFile(file, source);
    return { file, ...verdict, hasRules };
  } catch (error) {
    return { file, status: "invalid", isCorrect: false, error: describeError(error) };
  }
}

function formatConclusion(report: FileReport): string {
  if (report.status === "invalid") return report.error;
  const { status, mistake, events, reason, hasRules } = report;
  if (mistake) return `Wrong at line ${mistake.line}: ${mistake.message}`;
  const summary = `No mistake in ${formatCount(events, "event")}.`;
  if (status === "verified") return `Verified. ${summary}`;
  const hint = hasRules
    ? ""
    : " The trace names no built-in puzzle: give the rules with --problem.";
  return `Unproved: ${reason}. ${summary}${hint}`;
}

function formatDetails(report: FileReport): string {
  if (report.status === "invalid") throw new InputError(report.error);
  const formatList = (title: string, items: readonly string[]) =>
    items.length === 0 ? [] : [title, ...items.map((item) => `  ${item}`)];
  return [
    ...formatList("Checked:", report.checked),
    ...formatList("Not checked:", report.unchecked),
    formatConclusion(report),
  ].join("\n");
}

function getPaths({ positionals }: Arguments): readonly string[] {
  if (positionals.filter((path) => path === STDIN_PATH).length > 1)
    throw new InputError("Cannot read stdin twice: - is given more than once");
  if (positionals.length > 0) return positionals;
  if (!isatty(0)) return [STDIN_PATH];
  throw new InputError("Cannot start: expected trace files, or - for stdin (see --help)");
}

async function runCommand(commandLine: readonly string[]): Promise<number> {
  // An unhandled error from a closed stderr would replace the exit status.
  process.stderr.on("error", () => {});
  const args = new Arguments(commandLine, options);
  const paths = getPaths(args);
  if (paths.includes(STDIN_PATH) && args.getString("input") === STDIN_PATH)
    throw new InputError("Cannot read stdin twice: both a trace and --input are -");
  const source = await readRulesSource(args);
  const reports: FileReport[] = [];
  // Nothing is printed until every file is verified, because a closed pipe ends the process.
  for (const path of paths) reports.push(await createReport(path, source));
  const [, exitStatus = EXIT_SUCCESS] =
    EXIT_STATUSES.find(([status]) => reports.some((report) => report.status === status)) ?? [];
  if (!args.has("json") && reports.length === 1)
    return await printReport(formatDetails(reports[0]), exitStatus);
  for (const report of reports) if (report.status === "invalid") printWarning(report.error);
  const lines = reports.map((report) =>
    args.has("json")
      ? toJson(report)
      : `${report.file}: ${formatConclusion(report).replaceAll("\n", " ")}`,
  );
  return await printReport(lines.join("\n"), exitStatus);
}

export const command: Command = {
  usage: "FILE...",
  options,
  examples: [["run.jsonl"], ["ann.jsonl", "bob.jsonl", "--problem", "./jugs.ts", "--json"]],
  run: runCommand,
};
