import type { EdgeProblem, PlainProblem } from "@breadthwise/core-search";
import { isPrimitive } from "../values/is_same_value.ts";
import { getKey } from "./keyed_state.ts";
import type { StateSpace } from "./state_space.ts";

/** Creates the state space of a plain problem, whose rules receive only their own objects. */
export function createPlainSpace(
  problem: PlainProblem<unknown> | EdgeProblem<unknown>,
): StateSpace {
  const toKeyedState = (state: unknown) => ({
    key: getKey(problem.key ? problem.key(state) : state),
    state,
  });
  const edgeProblem = problem as EdgeProblem<unknown>;
  return {
    toKeyedState,
    ...(typeof edgeProblem.edges === "function" && {
      listEdges: ({ state }) =>
        Array.from(edgeProblem.edges(state), ({ to, cost = 1, label }) => {
          const { key } = toKeyedState(to);
          return { key, state: to, cost, label };
        }),
    }),
    getCost: problem.cost && ((from, to) => problem.cost!(from.state, to.state)),
    importState(recordedState) {
      try {
        return isPrimitive(recordedState) ? toKeyedState(recordedState) : undefined;
      } catch {
        return undefined;
      }
    },
    listNeighbors(ruleName, { state }) {
      const neighbors = [];
      for (const neighbor of problem[ruleName]!(state)) neighbors.push(toKeyedState(neighbor));
      return neighbors;
    },
    isGoal: ({ state }) => Boolean(problem.isGoal?.(state)),
    getLowerBound: ({ state }) => problem.lowerBound!(state),
  };
}
