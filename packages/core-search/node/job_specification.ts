import { getFingerprint } from "../get_fingerprint.ts";
import { InputError } from "../model/input_error.ts";
import type { Problem } from "../model/problem.ts";
import { loadProblem, type ProblemSource } from "./problem_source.ts";

/** All that another thread or process needs to load the same problem. It is serializable. */
export interface JobSpecification {
  readonly source: ProblemSource & { module: string };
  readonly fingerprint: string;
}

/** Creates the specification of `problem`, which was loaded from `source`. */
export function createJobSpecification<State>(
  source: ProblemSource,
  problem: Problem<State>,
): JobSpecification {
  return {
    source: { ...source, module: String(source.module) },
    fingerprint: getFingerprint(problem),
  };
}

/** Loads a job's problem. Throws an `InputError` if its fingerprint differs from the job's. */
export async function loadJobProblem<State>({
  source,
  fingerprint,
}: JobSpecification): Promise<Problem<State>> {
  const problem = await loadProblem<State>(source);
  if (getFingerprint(problem) === fingerprint) return problem;
  throw new InputError(
    "Cannot use threads: the module gives different starts, goals or children each time it is loaded. Seed its random numbers, or use one thread",
  );
}
