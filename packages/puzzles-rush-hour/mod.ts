export { type Cluster, type Hint, solveCluster } from "./cluster.ts";
export type { RushHourInput } from "./input.ts";
export { children, decode, encode, problem } from "./problem.ts";
export { puzzle } from "./puzzle.ts";
export { countSolutions, solve } from "./solve.ts";
