import { type Exploration, InputError } from "@breadthwise/core-search";
import {
  exploreExternal,
  type ExternalOptions,
  shortestPathExternal,
} from "@breadthwise/external-search";
import type { Answer, PuzzleProblem } from "@breadthwise/puzzle-kit";
import type { ProgressReporter } from "../output/progress_reporter.ts";
import { usesCluster } from "./cluster_options.ts";
import { isSolvedByPath } from "./external_options.ts";
import { getSearchOptions, type Job } from "./job.ts";
import { createProblemSource } from "./problem_source.ts";

function getExternalOptions(
  { args, target: { puzzle, isUserModule } }: Job,
  input: unknown,
  { signal, onProgress }: ProgressReporter,
): ExternalOptions {
  const maxDiskMib = args.getNumber("max-disk", { isInteger: false });
  return {
    ...getSearchOptions(args),
    workDirectory: args.getString("work-dir"),
    maxDiskBytes: maxDiskMib === undefined ? undefined : maxDiskMib * 2 ** 20,
    threads: args.getNumber("threads", { min: 1 }),
    puzzle: isUserModule ? undefined : puzzle.name,
    input: Object.keys(puzzle.schema).length > 0 ? input : undefined,
    signal,
    onProgress,
  };
}

/** Runs `explore --work-dir`. */
export async function exploreOnDisk(
  job: Job,
  input: unknown,
  reporter: ProgressReporter,
): Promise<Exploration<unknown>> {
  const source = createProblemSource(job.name, input);
  const options = getExternalOptions(job, input, reporter);
  if (!usesCluster(job.args)) return await exploreExternal(source, options);
  const { exploreOnCluster, getClusterOptions } = await import("./cluster_job.ts");
  return await exploreOnCluster(source, getClusterOptions(job.args, options, reporter));
}

/** Runs `solve --work-dir`. An input that is known to be unsolvable needs no search, and no directory. */
export async function solveOnDisk(
  job: Job,
  input: unknown,
  reporter: ProgressReporter,
): Promise<Answer> {
  const { puzzle } = job.target;
  if (!isSolvedByPath(puzzle))
    throw new InputError(
      `Cannot solve ${puzzle.name} with --work-dir: its answer is not a path of single moves`,
    );
  const options = getExternalOptions(job, input, reporter);
  if ((puzzle.problem(input) as PuzzleProblem<unknown>).unsolvable !== undefined)
    return puzzle.search(input).finish();
  const source = createProblemSource(job.name, input);
  if (!usesCluster(job.args)) return await shortestPathExternal(source, options);
  const { shortestPathOnCluster, getClusterOptions } = await import("./cluster_job.ts");
  return await shortestPathOnCluster(source, getClusterOptions(job.args, options, reporter));
}
