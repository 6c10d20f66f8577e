import {
  type FileStore,
  type JobSpecification,
  type KeySpace,
  loadJobProblem,
  MemoryStore,
  type SharedPages,
} from "@breadthwise/core-search/partitioned";
import { DirectoryStore } from "../directory/directory_store.ts";
import { getKeyLayout } from "../keys/key_layout.ts";

/** All that another thread needs to run a search's tasks. */
export interface WorkerData {
  readonly job: JobSpecification;
  /** The path of the work directory, or the shared memory that takes its place. */
  readonly storage: string | SharedPages;
}

export function openStore(storage: WorkerData["storage"]): FileStore {
  return typeof storage === "string" ? new DirectoryStore(storage) : new MemoryStore(storage);
}

/** Loads the problem, and returns the object whose `runTask` runs the search's tasks. */
export async function loadKeySpace({ job, storage }: WorkerData): Promise<KeySpace<unknown>> {
  return getKeyLayout(await loadJobProblem(job)).createSpace(openStore(storage));
}
