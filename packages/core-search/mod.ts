export { breadthFirst } from "./breadth_first.ts";
export { checkProblem } from "./check_problem.ts";
export type { CheckOptions, CheckResult, Finding } from "./checking/findings.ts";
export { countShortestPaths } from "./count_shortest_paths.ts";
export { createDistances, type DistanceOptions } from "./create_distances.ts";
export { createExploration } from "./create_exploration.ts";
export { createPathSet, type PathCount, type PathSet } from "./create_path_set.ts";
export { createSearch } from "./create_search.ts";
export { distances } from "./distances.ts";
export type { MoveBlocks } from "./expansion/block_expander.ts";
export { explore } from "./explore.ts";
export { formatState } from "./format_state.ts";
export { getFingerprint } from "./get_fingerprint.ts";
export { listShortestPathStates, type PathStates } from "./list_shortest_path_states.ts";
export { loadDistances } from "./load_distances.ts";
export { formatValue } from "./model/format_value.ts";
export { InputError } from "./model/input_error.ts";
export type { Observer, Pass, SideName } from "./model/observer.ts";
export type {
  DensePacking,
  Edge,
  EdgeProblem,
  KeyBuffer,
  PackedProblem,
  Packing,
  PlainProblem,
  Problem,
  WordPacking,
} from "./model/problem.ts";
export type {
  Closest,
  Exploration,
  LayerSummary,
  MemoryShortage,
  PathResult,
  Progress,
  Solved,
  Stats,
  Stopped,
  StopReason,
  Unreachable,
  Visit,
} from "./model/results.ts";
export { SearchStoppedError } from "./model/search_stopped_error.ts";
export type { Limits } from "./runtime/limits.ts";
export type { PathOptions, SearchHooks, SearchOptions, Strategy } from "./runtime/options.ts";
export type { Preparation } from "./runtime/preparation.ts";
export { Search, type Steps } from "./runtime/search.ts";
export { SearchContext } from "./runtime/search_context.ts";
export { type DistanceResult, shortestDistance } from "./shortest_distance.ts";
export { shortestPath } from "./shortest_path.ts";
export { shortestPathAsync } from "./shortest_path_async.ts";
export { shortestPaths } from "./shortest_paths.ts";
export type { DistanceTable, Hint, TableReader } from "./tables/table_types.ts";
export { unpack } from "./unpack.ts";
