import { workerData } from "node:worker_threads";
import type { PackedProblem } from "../model/problem.ts";
import { createMemorySpace, type PartitionWorkerData } from "./explore_partitioned.ts";
import { loadJobProblem } from "./job_specification.ts";
import { MemoryStore } from "./partitioned/memory_store.ts";
import { serveTasks } from "./partitioned/thread_executor.ts";

const { job, pages } = workerData as PartitionWorkerData;
await serveTasks(() =>
  loadJobProblem(job).then((problem) =>
    createMemorySpace(problem as PackedProblem<unknown>, new MemoryStore(pages)),
  ),
);
