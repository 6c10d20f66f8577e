import { InputError, type MemoryShortage } from "@breadthwise/core-search";
import type { Puzzle } from "@breadthwise/puzzle-kit";
import type { Arguments, Options } from "../input/arguments.ts";
import { hasCosts } from "../output/has_costs.ts";
import { printLine } from "../output/print.ts";
import { checkClusterOptions, CLUSTER_OPTIONS } from "./cluster_options.ts";
import type { Job } from "./job.ts";

export const EXTERNAL_OPTIONS: Options = {
  "work-dir": {
    value: "DIR",
    about: "keep the layers on disk, within --max-memory; the same command continues the search",
  },
  "max-disk": { value: "MIB", about: "stop when --work-dir would hold more than this" },
  ...CLUSTER_OPTIONS,
};

/** Throws an `InputError` for an option that conflicts with `--work-dir`, or that needs it. */
export function checkExternalOptions(args: Arguments): void {
  args.rejectConflicts("work-dir", ["batch", "scenarios", "count", "all"]);
  if (args.has("work-dir") && args.has("trace"))
    throw new InputError(
      "Cannot use --work-dir together with --trace: the directory's trace.jsonl is a trace of level layers",
    );
  if (args.has("max-disk") && !args.has("work-dir"))
    throw new InputError("Cannot use --max-disk without --work-dir");
  checkClusterOptions(args);
}

/** Whether a puzzle's answer is a shortest path of its problem, which an external search can find. */
export function isSolvedByPath({ combinesSearches, findAnswerError }: Puzzle): boolean {
  return !combinesSearches && !findAnswerError;
}

/** After a search in memory has run out of it, prints that `--work-dir` would continue, if it applies. */
export async function suggestWorkDirectory(
  { args, target: { puzzle } }: Job,
  input: unknown,
  result: { status: string; memory?: MemoryShortage },
): Promise<void> {
  if (!result.memory || hasCosts(puzzle, input)) return;
  if (["work-dir", "json", "count", "all"].some((name) => args.has(name))) return;
  await printLine("With --work-dir DIR, the search keeps its layers on disk instead.");
}
