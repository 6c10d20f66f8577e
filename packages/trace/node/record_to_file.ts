import {
  InputError,
  type Problem,
  type Progress,
  type Search,
  type SearchOptions,
} from "@breadthwise/core-search";
import { stat } from "node:fs/promises";
import { TraceError } from "../format/trace_error.ts";
import { formatEvent } from "../format_event.ts";
import { type RecordOptions, splitRecordOptions } from "../recording/record_options.ts";
import { type Outcome, Recorder } from "../recording/recorder.ts";
import { createSearchForMode } from "../recording/search_factory.ts";
import { isFinishedTrace } from "./io/is_finished_trace.ts";
import { TraceWriter } from "./io/trace_writer.ts";
import { readStart } from "./read_start.ts";

/** A `SearchFactory`, or a function that runs a search itself and awaits `onTurn` every few milliseconds. */
export type FileSearchFactory<State, Result extends Outcome = Outcome> = (
  options: SearchOptions<State>,
  onTurn: (progress: Progress) => Promise<void>,
) => Search<Result> | Promise<Result>;

/** The options of {@linkcode recordToFile}. */
export interface FileOptions extends RecordOptions {
  /** Overwrites a file even if it is not a finished trace. */
  force?: boolean;
  /** Awaited every few milliseconds. */
  onProgress?(progress: Progress): unknown;
}

/**
 * Throws unless `path` is missing, empty, not a regular file, or a finished (so reproducible)
 * trace.
 */
async function checkReplaceable(path: string): Promise<void> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile() || stats.size === 0) return;
  const createOverwriteError = (cause: string) =>
    new InputError(`Cannot overwrite ${path}: ${cause}`);
  await readStart(path).catch((error: unknown) => {
    if (!(error instanceof TraceError)) throw error;
    throw createOverwriteError(
      "it is not a trace that this release can read. Choose another name, or use --force",
    );
  });
  if (!(await isFinishedTrace(path)))
    throw createOverwriteError("it is an unfinished trace. Resume it, or use --force");
}

/**
 * Runs a search and streams its trace to a file. Writes apply backpressure to the search, so memory
 * does not grow with the trace.
 *
 * @param path The output file. It is written as gzip if the name ends in `.gz`.
 * @param source A problem, or a function that starts a search.
 * @param options The header fields, the search options, `force` and `onProgress`.
 * @returns The result of the search.
 * @throws {InputError} If `source` or an option is invalid, if the file cannot be written or has
 * another writer, or if `force` is not set and the file has content other than a finished trace.
 *
 * @example
 * ```ts
 * import { recordToFile } from "@breadthwise/trace/node";
 * import assert from "node:assert/strict";
 * import { mkdtempDisposable } from "node:fs/promises";
 * import { tmpdir } from "node:os";
 *
 * await using directory = await mkdtempDisposable(`${tmpdir()}/trace-`);
 * const problem = { start: 1, goal: 10, children: (n: number) => [n + 1, n * 2] };
 * assert.equal((await recordToFile(`${directory.path}/run.jsonl.gz`, problem)).distance, 4);
 * ```
 */
export async function recordToFile<State, Result extends Outcome = Outcome>(
  path: string,
  source: Problem<State> | FileSearchFactory<State, Result>,
  { force = false, onProgress, ...options }: FileOptions = {},
): Promise<Result> {
  const { header, limits, problem } = splitRecordOptions(source, options);
  const recorder = new Recorder<State>(
    (event) => writer.appendLine(formatEvent(event)),
    header,
    problem,
  );
  const writer = await TraceWriter.open(path);
  const searchOptions = { ...limits, observer: recorder.observer };
  const onTurn = async (progress: Progress) => {
    await writer.flush();
    await onProgress?.(progress);
  };
  return await writer.closeAfter(async () => {
    if (!force) await checkReplaceable(path);
    const search =
      typeof source === "function"
        ? source(searchOptions, onTurn)
        : createSearchForMode(source, header, searchOptions);
    const result = await ("finishAsync" in search ? search.finishAsync(onTurn) : search);
    recorder.end(result);
    return result as Result;
  });
}
