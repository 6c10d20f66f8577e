import type { Level, Outcome } from "@breadthwise/trace";
import { type FileSearchFactory, type FileOptions, recordToFile } from "@breadthwise/trace/node";
import type { Job } from "../jobs/job.ts";

/** Runs a job's search and writes its `--trace`. The path of a user module is not recorded, because a trace never refers to code. */
export async function recordJob<Result extends Outcome>(
  { args, target: { puzzle, isUserModule } }: Job,
  createSearch: FileSearchFactory<unknown, Result>,
  { input, mode, ...options }: FileOptions,
): Promise<Result> {
  return await recordToFile(args.getString("trace")!, createSearch, {
    ...options,
    mode: mode ?? (puzzle.combinesSearches ? "combine" : "path"),
    level: args.getString("trace-level") as Level | undefined,
    // The name and the input identify a built-in puzzle, which needs no fingerprint or text.
    problem: isUserModule ? puzzle.problem(input) : undefined,
    puzzle: isUserModule ? undefined : puzzle.name,
    input: Object.keys(puzzle.schema).length > 0 ? input : undefined,
    force: args.has("force"),
  });
}
