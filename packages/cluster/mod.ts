// Each function loads BullMQ when it is called, because its dependency tslib defines globals.
export type { ClusterOptions, ClusterProgress, WorkerStatus } from "./coordinator/options.ts";
export { exploreOnCluster } from "./explore_on_cluster.ts";
export { runWorker } from "./run_worker.ts";
export { shortestPathOnCluster } from "./shortest_path_on_cluster.ts";
export type { WorkerEvent, WorkerOptions, WorkerResult } from "./worker/options.ts";
