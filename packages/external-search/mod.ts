export type { ExternalOptions, ExternalProgress } from "./coordinator/options.ts";
export { exploreExternal } from "./explore_external.ts";
export type { ExternalPacking } from "./keys/key_layout.ts";
export { shortestPathExternal } from "./shortest_path_external.ts";
