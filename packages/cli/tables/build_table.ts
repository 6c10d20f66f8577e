import { createDistances, type DistanceTable, InputError } from "@breadthwise/core-search";
import { getSearchOptions, type Job } from "../jobs/job.ts";
import { hasCosts } from "../output/has_costs.ts";
import { ProgressReporter } from "../output/progress_reporter.ts";

/** Throws an `InputError` for a puzzle whose solutions are not paths of its problem. */
export function checkHasPaths({ target: { puzzle } }: Job, action: string): void {
  if (puzzle.combinesSearches)
    throw new InputError(`Cannot ${action} for ${puzzle.name}: its solutions are not single paths`);
}

/** Builds the table of distances to the goals, within the job's limits. SIGINT stops it. */
export async function buildTable(
  { args, target: { puzzle } }: Job,
  input: unknown,
): Promise<DistanceTable<unknown>> {
  using progressReporter = new ProgressReporter(hasCosts(puzzle, input));
  const { signal, onProgress } = progressReporter;
  const options = { ...getSearchOptions(args), signal, from: "goals" } as const;
  return await createDistances(puzzle.problem(input), options).finishAsync(onProgress);
}
