import { createExploration, type Search } from "@breadthwise/core-search";
import { type Answer, badField, type Fields, readInput } from "@breadthwise/puzzle-kit";
import { checkDecodedText } from "@breadthwise/puzzle-kit/node";
import type { Options } from "../input/arguments.ts";
import { getDisplayName } from "../input/read_text.ts";
import { type FileContents, type Job, getSearchOptions } from "../jobs/job.ts";
import { runQuickCheck } from "../jobs/user_module.ts";
import { describeError, toJson } from "../output/print.ts";
import { createPathSetSearch, withCount } from "../jobs/solution.ts";
import {
  type Comparison,
  formatComparison,
  getOutcome,
  type Outcome,
  readExpectation,
} from "./distance_check.ts";

/** The serializable data from which a worker thread opens the same job. */
export interface BatchSpec {
  readonly command: "solve" | "explore";
  readonly commandLine: readonly string[];
  /** The command's options, with which `commandLine` is parsed. */
  readonly options: Options;
  readonly fileContents?: FileContents;
}

/** A line of input, numbered from 1. */
export type NumberedLine = readonly [number: number, text: string];

/** The output for one group of lines. */
export interface BatchResult {
  readonly text: string;
  readonly hasInvalidLine: boolean;
  /** With `--check-distance`, the outcome of each line. */
  readonly outcomes: readonly Outcome[];
  readonly msPerLine: number;
}

export type LineProcessor = (lines: readonly NumberedLine[]) => Promise<BatchResult>;

/**
 * Creates a function that maps each input line to its line of output. With `signal`, searches
 * yield to the event loop, so that a signal handler can abort them.
 */
export function createLineProcessor(
  job: Job,
  { command }: BatchSpec,
  signal?: AbortSignal,
): LineProcessor {
  const { puzzle, isUserModule, takesLevel } = job.target;
  const options = { ...getSearchOptions(job.args), signal };
  const finishSearch = <Result extends object>(search: Search<Result>) =>
    signal ? search.finishAsync() : search.finish();
  const inputName = getDisplayName(job.args.getString("input") ?? "-");
  const checksDistance = job.args.has("check-distance");
  let isModelChecked = !isUserModule;

  async function searchFields(fields: Fields): Promise<object> {
    const input = job.validateInput(fields);
    if (!isModelChecked) runQuickCheck(puzzle.problem(input), job.name);
    // Each level is a problem of its own.
    isModelChecked = !takesLevel;
    if (command === "explore")
      return await finishSearch(createExploration(puzzle.problem(input), options));
    const answer = await finishSearch(puzzle.search(input, options));
    if (!job.args.has("count")) return answer;
    return withCount(
      answer,
      answer.status === "solved"
        ? await finishSearch(createPathSetSearch(job, input, options))
        : undefined,
    );
  }

  const readLine = ([line, text]: NumberedLine) =>
    readInput(checkDecodedText(text, inputName, line), puzzle);

  async function compareLine([line, text]: NumberedLine): Promise<Comparison> {
    let stated: Pick<Comparison, "name" | "expected"> = {};
    try {
      const fields = readLine([line, text]);
      stated = readExpectation(text);
      if (!stated.expected)
        throw badField("distance", "it is missing; give a number, or null for no solution");
      return { line, ...stated, result: (await searchFields(fields)) as Answer };
    } catch (error) {
      return { line, ...stated, result: { status: "invalid", error: describeError(error) } };
    }
  }

  return async (lines) => {
    const startTime = performance.now();
    let hasInvalidLine = false;
    const results = [];
    const outcomes: Outcome[] = [];
    for (const line of lines) {
      if (signal?.aborted) break;
      if (checksDistance) {
        const comparison = await compareLine(line);
        outcomes.push(getOutcome(comparison));
        results.push(formatComparison(comparison, job.args.has("json")));
        continue;
      }
      try {
        results.push(toJson(await searchFields(readLine(line))));
      } catch (error) {
        hasInvalidLine = true;
        results.push(toJson({ status: "invalid", error: describeError(error), line: line[0] }));
      }
    }
    return {
      text: results.filter(Boolean).join("\n"),
      hasInvalidLine,
      outcomes,
      msPerLine: (performance.now() - startTime) / lines.length,
    };
  };
}
