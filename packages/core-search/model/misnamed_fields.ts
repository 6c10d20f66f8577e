import { InputError } from "./input_error.ts";

/** The usual other names of each field. */
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  children: [
    "neighbors",
    "neighbours",
    "successors",
    "getChildren",
    "getNeighbors",
    "getSuccessors",
  ],
  edges: ["getEdges"],
  cost: ["weight", "getCost", "getWeight", "edgeCost", "moveCost"],
  parents: ["predecessors", "getParents", "getPredecessors"],
  lowerBound: ["heuristic", "lowerbound", "lower_bound"],
  isGoal: ["isgoal", "is_goal", "isEnd", "goalTest"],
  reversible: ["reversable", "isReversible"],
  formatState: ["formatstate", "format_state"],
};

/**
 * Throws an `InputError` for a field that is plainly meant for the engine, which would ignore it. A
 * synonym beside the right name, or one of another type, is the user's own field.
 */
export function assertNoMisnamedField(problem: object): void {
  const fields = problem as Record<string, unknown>;
  const packed = fields.packed as Record<string, unknown> | undefined;
  const getField = (name: string) => fields[name] ?? packed?.[name];
  const hasEdges = typeof fields.edges === "function";
  /** Whether other fields do the work of each name. */
  const isReplaced: Record<string, boolean> = {
    isGoal: (fields.goal ?? fields.goals) !== undefined,
    children: hasEdges,
    parents: hasEdges,
    cost: hasEdges,
    edges: getField("children") !== undefined,
  };
  for (const name in SYNONYMS) {
    if (getField(name) !== undefined || isReplaced[name]) continue;
    const expectedType = name === "reversible" ? "boolean" : "function";
    const synonym = SYNONYMS[name].find((other) => typeof getField(other) === expectedType);
    if (synonym)
      throw new InputError(
        `Cannot search: the problem has ${synonym}, which is ignored. Name it ${name}`,
      );
  }
}
