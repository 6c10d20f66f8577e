// Tasks block their thread, so they run apart from the one that renews their leases.
import {
  type JobSpecification,
  type KeySpace,
  loadJobProblem,
  serializeTaskError,
} from "@breadthwise/core-search/partitioned";
import { getKeyLayout } from "@breadthwise/external-search/internal";
import { join } from "node:path";
import { workerData } from "piscina";
import type { TaskJob, TaskOutcome } from "../jobs/job_schema.ts";
import { FileAccessError, TaskStore } from "./task_store.ts";

export interface ThreadData {
  readonly job: JobSpecification;
  readonly workDirectory: string;
  readonly runDirectory: string;
}

const { job, workDirectory, runDirectory } = workerData as ThreadData;
const store = new TaskStore(workDirectory);
const loadingSpace: Promise<KeySpace<unknown>> = loadJobProblem(job).then((problem) =>
  getKeyLayout(problem).createSpace(store),
);
// Each task reports the failure.
loadingSpace.catch(() => {});

/** Runs a validated job. Throws only errors after which it should be retried. */
export default async function runJob({ id, task, maxOutputBytes }: TaskJob): Promise<TaskOutcome> {
  const space = await loadingSpace;
  store.outputDirectory = join(runDirectory, id);
  try {
    return { result: space.runTask(task, maxOutputBytes) };
  } catch (error) {
    if (error instanceof FileAccessError) throw error;
    return { error: serializeTaskError(error) };
  }
}
