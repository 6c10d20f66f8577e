import { formatValue } from "@breadthwise/core-search";
import { type StartEvent, TraceError, type VerificationResult, Verifier } from "@breadthwise/trace";
import { readTraceFile, readTraceStream } from "@breadthwise/trace/node";
import { loadTracePuzzle, type RulesSource } from "./trace_puzzle.ts";

export const STDIN_PATH = "-";

/** Verifies the trace at `path` with the rules of `source`, or else of the puzzle that it names. */
export async function verifyFile(
  path: string,
  source: RulesSource,
): Promise<{ verdict: VerificationResult; hasRules: boolean }> {
  const name = path === STDIN_PATH ? "stdin" : path;
  await using batches =
    path === STDIN_PATH ? readTraceStream(process.stdin, { name }) : readTraceFile(path);
  const firstBatch = (await batches.next()).value!;
  const start = firstBatch[0] as StartEvent;
  const tracePuzzle = await loadTracePuzzle(start, { ...source, path: name });
  if (!tracePuzzle && start.puzzle !== undefined) {
    const cause = `${formatValue(start.puzzle)} is not a built-in puzzle. Correct the name, or give the rules with --problem`;
    throw new TraceError(1, cause, { name });
  }
  const verifier = new Verifier(tracePuzzle);
  let events: typeof firstBatch | void = firstBatch;
  while (events?.every((event) => !verifier.append(event))) events = (await batches.next()).value;
  return { verdict: verifier.verdict, hasRules: tracePuzzle !== undefined };
}
