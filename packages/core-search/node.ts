export { exploreInThreads, type ThreadOptions } from "./node/explore_in_threads.ts";
export { getMaxThreads } from "./node/get_max_threads.ts";
export type { ProblemSource } from "./node/problem_source.ts";
