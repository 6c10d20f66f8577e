import { serveTasks } from "@breadthwise/core-search/partitioned";
import { workerData } from "node:worker_threads";
import { loadKeySpace, type WorkerData } from "./worker_data.ts";

await serveTasks(() => loadKeySpace(workerData as WorkerData));
