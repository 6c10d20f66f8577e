// Calls to the rules that give a move's cost and name, each with a check of what it returns.
import {
  createReturnValueError,
  getLabel,
  isIterable,
  listNeighbors,
  MAX_LISTED_NEIGHBORS,
} from "./call_rules.ts";
import { createCostError, hasEdges, isValidCost } from "./costs.ts";
import { formatValue } from "./format_value.ts";
import { InputError } from "./input_error.ts";
import type { Edge, EdgeProblem, PlainProblem, ProblemBase, UnpackedProblem } from "./problem.ts";

/** An edge whose cost has been validated, or given its default. */
export interface CheckedEdge<State> extends Edge<State> {
  cost: number;
}

export function getEdges<State>(problem: EdgeProblem<State>, state: State): Iterable<Edge<State>> {
  const edges = problem.edges(state);
  if (isIterable(edges)) return edges;
  throw createReturnValueError("edges", state, edges, "a list of edges");
}

/** Validates an edge from `state`, and returns its cost. */
export function getEdgeCost<State>(state: State, edge: Edge<State>): number {
  if (edge?.to === undefined) {
    throw new InputError(
      `Cannot search: edges of ${formatValue(state)} gave ${formatValue(edge)}, not an object with the field to`,
    );
  }
  const { cost } = edge;
  if (isValidCost(cost)) return cost;
  if (cost !== undefined) throw createCostError(state, edge.to, cost);
  const { weight, distance, length } = edge as unknown as Record<string, unknown>;
  if ((weight ?? distance ?? length) === undefined) return 1;
  throw new InputError(
    `Cannot search: the edge ${formatValue(edge)} from ${formatValue(state)} has no cost. Name that field cost`,
  );
}

/** Returns what `cost` gives for a move. */
export function getMoveCost<State>(
  problem: Pick<PlainProblem<State>, "cost">,
  from: State,
  to: State,
): number {
  const cost = problem.cost!(from, to);
  if (isValidCost(cost)) return cost;
  throw createCostError(from, to, cost);
}

/** Returns the name of a move: its edge's own, or else the problem's; undefined if it has none. */
export function getMoveLabel<State>(
  problem: ProblemBase<State>,
  from: State,
  to: State,
  edgeLabel: string | undefined,
): string | undefined {
  return edgeLabel ?? (problem.label && getLabel(problem, from, to));
}

/**
 * Lists a state's moves for any kind of problem, for work outside a search. Backward, `to` is a parent,
 * and `cost` is that of its move to `state`. The list ends at `maxCount`, since it may be infinite.
 */
export function listEdges<State>(
  problem: UnpackedProblem<State>,
  state: State,
  isBackward: boolean,
  maxCount: number = MAX_LISTED_NEIGHBORS,
): CheckedEdge<State>[] {
  if (hasEdges(problem)) {
    return Iterator.from(getEdges(problem, state))
      .take(maxCount)
      .map((edge) => ({ cost: getEdgeCost(state, edge), to: edge.to, label: edge.label }))
      .toArray();
  }
  const getCost = (neighbor: State) =>
    isBackward ? getMoveCost(problem, neighbor, state) : getMoveCost(problem, state, neighbor);
  return listNeighbors(problem, state, isBackward, maxCount).map((to) => ({
    to,
    cost: problem.cost ? getCost(to) : 1,
  }));
}
