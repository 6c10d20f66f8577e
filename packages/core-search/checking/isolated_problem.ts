import { listNeighbors } from "../model/call_rules.ts";
import { hasEdges } from "../model/costs.ts";
import { listEdges } from "../model/edges.ts";
import { InputError } from "../model/input_error.ts";
import type { Problem, UnpackedProblem } from "../model/problem.ts";
import { getGoals } from "../model/validate_problem.ts";
import { ValueInterner } from "../storage/value_interner.ts";
import { getOptionalStarts } from "./sample.ts";

/**
 * Returns `problem` with rules that receive copies, so that one which mutates its argument can still
 * be checked for other faults. Returns undefined if its states are not plain values.
 */
export function createIsolatedProblem<State>(
  problem: Problem<State>,
): UnpackedProblem<State> | undefined {
  if (problem.packed) return undefined;
  const interner = new ValueInterner();
  const copyState = (state: State) => interner.createCopy(state);
  const isolateMoves = () => {
    if (hasEdges(problem)) {
      const edges = (state: State) =>
        listEdges(problem, copyState(state), false).map(({ to, cost }) => ({
          to: copyState(to),
          cost,
        }));
      return { edges };
    }
    const isolate = (isBackward: boolean) => (state: State) =>
      listNeighbors(problem, copyState(state), isBackward).map(copyState);
    return {
      children: isolate(false),
      parents: problem.parents && isolate(true),
      cost: problem.cost?.bind(problem),
    };
  };
  try {
    return {
      starts: getOptionalStarts(problem).map(copyState),
      goals: getGoals(problem)?.map(copyState),
      reversible: problem.reversible,
      ...isolateMoves(),
      isGoal: problem.isGoal?.bind(problem),
      key: problem.key?.bind(problem),
      lowerBound: problem.lowerBound?.bind(problem),
    };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
