import { formatValue, getFingerprint, InputError } from "@breadthwise/core-search";
import type { ProblemSource } from "@breadthwise/core-search/node";
import {
  createJobSpecification,
  isReversible,
  type JobSpecification,
  loadProblem,
  validateProblem,
} from "@breadthwise/core-search/partitioned";
import { FORMAT_VERSION, getKeyLayout } from "@breadthwise/external-search/internal";
import { endianness } from "node:os";
import type { SearchLog } from "./search_log.ts";

/** Throws an `InputError` for the first of this worker's `fields` that differs from the directory's. */
export function compareFields(
  workDirectory: string,
  directoryFields: Readonly<Record<string, unknown>>,
  fields: Readonly<Record<string, unknown>>,
  advice: string,
): void {
  for (const [name, value] of Object.entries(fields)) {
    if (directoryFields[name] === value) continue;
    throw new InputError(
      `Cannot join the search in ${workDirectory}: its ${name} is ${formatValue(directoryFields[name])}, and this worker's is ${formatValue(value)}. ${advice}`,
    );
  }
}

export const RELEASE_ADVICE = "Install the same release of Breadthwise on every host";

/** Loads the problem from `source`, and returns its specification if it is that of `log`. */
export async function loadCompatibleJob(
  workDirectory: string,
  log: SearchLog,
  source: ProblemSource,
): Promise<JobSpecification> {
  const checkFields = (fields: Record<string, unknown>, advice: string) =>
    compareFields(workDirectory, log.external, fields, advice);
  checkFields({ format: FORMAT_VERSION }, RELEASE_ADVICE);
  checkFields({ byteOrder: endianness() }, "Use hosts of one byte order");
  const original = await loadProblem(source);
  validateProblem(original);
  const job = createJobSpecification(source, original);
  const { name, problem } = getKeyLayout(original);
  checkFields(
    {
      fingerprint: job.fingerprint,
      keys: name,
      keyFingerprint: problem === original ? job.fingerprint : getFingerprint(problem),
      reversible: isReversible(problem),
    },
    "Give it the same rules as the coordinator",
  );
  return job;
}
