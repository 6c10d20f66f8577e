import {
  InputError,
  type Limits,
  type Problem,
  type Progress,
  type SearchOptions,
} from "@breadthwise/core-search";
import { setImmediate } from "node:timers/promises";
import type { StartEvent } from "../format/events.ts";
import { getSourceProblem } from "../recording/record_options.ts";
import { type Outcome, Recorder } from "../recording/recorder.ts";
import { createSearchForMode, type SearchFactory } from "../recording/search_factory.ts";
import { tryGetFingerprint } from "../recording/try_get_fingerprint.ts";
import { isExternalLog } from "./io/is_external_log.ts";
import { isFinishedTrace } from "./io/is_finished_trace.ts";
import { isGzipFile } from "./io/read_bytes.ts";
import { TraceWriter } from "./io/trace_writer.ts";
import { readStart } from "./read_start.ts";
import { ResumeWriter } from "./resume/resume_writer.ts";
import { TraceLookahead } from "./resume/trace_lookahead.ts";

/**
 * The options of {@linkcode resumeFile}. Limits apply to the entire search, including the recorded
 * part.
 */
export interface ResumeOptions extends Limits {
  /** The problem that a search factory searches. It gives the fingerprint and each `text`. */
  problem?: Problem<unknown>;
  /**
   * Reads the children of recorded expansions from the trace and does not call `children`, so a
   * change to the rules may go undetected. Objects of a plain problem, and moves with costs, are
   * always computed again.
   */
  trustRecorded?: boolean;
  /** Awaited every few milliseconds. */
  onProgress?(progress: Progress): unknown;
}

function checkFingerprint(
  path: string,
  start: StartEvent,
  problem: Problem<unknown> | undefined,
): void {
  if (start.fingerprint === undefined || !problem) return;
  const fingerprint = tryGetFingerprint(problem);
  // Fingerprints of different versions, which precede the colon, cannot be compared.
  const [recordedVersion] = start.fingerprint.split(":");
  if (!fingerprint?.startsWith(`${recordedVersion}:`) || fingerprint === start.fingerprint) return;
  throw new InputError(
    `Cannot resume ${path}: its fingerprint is ${start.fingerprint}, but this problem's is ${fingerprint}. The problem must be the one that recorded ${path}`,
  );
}

/**
 * Completes an unfinished trace, with the bytes that an uninterrupted search would have written.
 * The search runs again, and each of its events is compared with the recorded one. The file is not
 * modified until there is an event to append.
 *
 * @param path The trace file.
 * @param source The problem that was recorded, or a function that starts its search.
 * @param options The search limits, `problem`, `trustRecorded` and `onProgress`.
 * @returns The result of the search, or undefined if the trace was already finished.
 * @throws {TraceError} If the trace is malformed.
 * @throws {InputError} If the file cannot be read or written, if it has another writer, or if the
 * problem's fingerprint or the search's events differ from it.
 *
 * @example
 * ```ts
 * import { recordToFile, resumeFile } from "@breadthwise/trace/node";
 * import assert from "node:assert/strict";
 * import { mkdtempDisposable } from "node:fs/promises";
 * import { tmpdir } from "node:os";
 *
 * await using directory = await mkdtempDisposable(`${tmpdir()}/trace-`);
 * const path = `${directory.path}/run.jsonl`;
 * const problem = { start: 1, goal: 100, children: (n: number) => [n + 1, n * 2] };
 * assert.equal((await recordToFile(path, problem, { maxStates: 20 })).status, "stopped");
 * assert.equal((await resumeFile(path, problem))?.distance, 8);
 * ```
 */
export async function resumeFile<State, Result extends Outcome = Outcome>(
  path: string,
  source: Problem<State> | SearchFactory<State, Result>,
  { onProgress, problem, trustRecorded = false, ...limits }: ResumeOptions = {},
): Promise<Result | undefined> {
  const start = await readStart(path);
  if (await isExternalLog(path)) {
    throw new InputError(
      `Cannot resume ${path}: it is the log of an external search. Run that search again, with the same --work-dir`,
    );
  }
  problem = getSourceProblem(source, problem);
  checkFingerprint(path, start, problem);
  const writer = await TraceWriter.open(path).catch(async (error: unknown) => {
    // A finished trace may be read-only.
    if (!(await isFinishedTrace(path))) throw error;
  });
  return await writer?.closeAfter(async () => {
    if (await isFinishedTrace(path)) return undefined;
    writer.isCompressed = await isGzipFile(path);
    await using lookahead = new TraceLookahead(path);
    await lookahead.refill();
    const resumeWriter = new ResumeWriter(path, lookahead, writer);
    const recorder = new Recorder<State>(
      (event) => resumeWriter.appendEvent(event),
      start,
      problem,
    );
    const { observer } = recorder;
    const isPacked = problem?.packed !== undefined;
    const getKnownChildren = () =>
      resumeWriter.isReplaying
        ? (lookahead.peekChildren(isPacked) as State[] | undefined)
        : undefined;
    const options: SearchOptions<State> = {
      ...limits,
      strategy:
        start.strategy === "bounded" || start.strategy === "a-star" ? "auto" : start.strategy,
      observer,
      getKnownChildren: trustRecorded && observer.dequeue ? getKnownChildren : undefined,
    };
    const search =
      typeof source === "function" ? source(options) : createSearchForMode(source, start, options);
    // Each step stops one dequeue before the end of the window, so it reads only complete expansions.
    while (
      resumeWriter.isReplaying &&
      !lookahead.isAtEndOfFile &&
      !search.step(lookahead.dequeueCount - 1)
    ) {
      await onProgress?.(search.progress!);
      await lookahead.refill();
      await setImmediate();
    }
    const result = await search.finishAsync(async (progress) => {
      await writer.flush();
      await onProgress?.(progress);
    });
    recorder.end(result);
    return result as Result;
  });
}
