import { checkProblem } from "@breadthwise/core-search";
import { formatCount } from "@breadthwise/core-search/internal";
import type { Command } from "./command.ts";
import { EXIT_SUCCESS, EXIT_FAILURE } from "../output/exit_status.ts";
import { INPUT_OPTIONS, Job, getSearchOptions } from "../jobs/job.ts";
import { printReport, toJson } from "../output/print.ts";

const options = {
  ...INPUT_OPTIONS,
  "max-states": { value: "N", about: "check N states (default 10000)" },
  timeout: { value: "SECONDS", about: "stop after this many seconds" },
};

async function runCommand(commandLine: readonly string[]): Promise<number> {
  const job = await Job.open(commandLine, options);
  const input = await job.readInput({ checksModel: false });
  const { maxStates, timeoutMs } = getSearchOptions(job.args);
  const result = checkProblem(job.target.puzzle.problem(input), { maxStates, timeoutMs });
  const { findings, states, isComplete } = result;
  const findingsText =
    findings.length === 0 ? "No mistakes" : formatCount(findings.length, "mistake");
  const coverageText = isComplete ? "the whole space" : "nearest to the starts and goals";
  const lines = [
    ...findings.map(({ kind, message }) => `${kind}: ${message}`),
    `${findingsText} in ${formatCount(states, "state")}, ${coverageText}.`,
  ];
  return await printReport(
    job.args.has("json") ? toJson(result) : lines.join("\n"),
    findings.length === 0 ? EXIT_SUCCESS : EXIT_FAILURE,
  );
}

export const command: Command = {
  usage: "MODULE [ARGUMENT...]",
  options,
  examples: [["./jugs.ts"]],
  run: runCommand,
};
