import { getKey } from "../model/call_rules.ts";
import { type CheckedEdge, getMoveLabel, listEdges } from "../model/edges.ts";
import { createIllegalMoveError } from "../model/model_errors.ts";
import type { EdgeProblem, PlainProblem } from "../model/problem.ts";
import { CanonicalCodec } from "./canonical_codec.ts";

/** Returns a problem with `children`, `cost` and `label`, each of which calls the `edges` of `problem`. */
export function convertEdges<State>(problem: EdgeProblem<State>): PlainProblem<State> {
  const codec = new CanonicalCodec();
  const getKeyText = (state: State) => codec.encode(getKey(problem, state)).join();
  const findCheapestEdge = (from: State, to: State): CheckedEdge<State> => {
    const keyText = getKeyText(to);
    const edges = listEdges(problem, from, false).filter((edge) => getKeyText(edge.to) === keyText);
    if (edges.length === 0) throw createIllegalMoveError(from, to);
    return edges.reduce((cheapest, edge) => (edge.cost < cheapest.cost ? edge : cheapest));
  };
  const { start, starts, goal, goals, reversible } = problem;
  return {
    start,
    starts,
    goal,
    goals,
    reversible,
    isGoal: problem.isGoal?.bind(problem),
    key: problem.key?.bind(problem),
    lowerBound: problem.lowerBound?.bind(problem),
    formatState: problem.formatState?.bind(problem),
    children: (state) => listEdges(problem, state, false).map(({ to }) => to),
    cost: (from, to) => findCheapestEdge(from, to).cost,
    label: (from, to) => getMoveLabel(problem, from, to, findCheapestEdge(from, to).label) ?? "",
  };
}
