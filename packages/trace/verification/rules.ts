import { formatValue, InputError, type Problem, type SideName } from "@breadthwise/core-search";
import type { Key, KeyedEdge, KeyedState } from "./keyed_state.ts";
import { createPackedSpace } from "./packed_space.ts";
import { createPlainSpace } from "./plain_space.ts";
import type { StateSpace } from "./state_space.ts";

function listRoots(name: string, single: unknown, multiple?: Iterable<unknown>): unknown[] {
  if (multiple === undefined) return single === undefined ? [] : [single];
  const roots = [...multiple];
  if (roots.length > 0 || !("next" in multiple)) return roots;
  throw new InputError(`Cannot verify: ${name} is an exhausted iterator. Give an array`);
}

function validateCost(from: KeyedState, to: KeyedState, cost: number): void {
  if (typeof cost === "number" && cost >= 0 && cost < Infinity) return;
  throw new InputError(
    `Cannot verify: the cost of the move from ${formatValue(from.state)} to ${formatValue(to.state)} must be a finite number of at least 0, not ${formatValue(cost)}`,
  );
}

/** The verifier's view of a problem. It uses none of the engine's code. */
export class Rules {
  readonly roots: Readonly<Record<SideName, readonly KeyedState[]>>;
  readonly isPacked: boolean;
  readonly isWeighted: boolean;
  readonly hasGoal: boolean;
  readonly hasGoalList: boolean;
  readonly hasParents: boolean;
  readonly hasLowerBound: boolean;
  readonly hasLabel: boolean;
  /** The reason that a puzzle has no solution, if that is known without a search. */
  readonly unsolvable: string | undefined;
  readonly #problem: Problem<unknown>;
  readonly #space: StateSpace;
  readonly #backwardRuleName: "children" | "parents";
  readonly #rootKeys: Readonly<Record<SideName, ReadonlySet<Key>>>;

  constructor(problem: Problem<unknown> & { unsolvable?: string }) {
    const space = problem.packed ? createPackedSpace(problem) : createPlainSpace(problem);
    const moveRules = problem.packed ?? problem;
    this.#problem = problem;
    this.#space = space;
    const [forward, backward] = [
      listRoots("starts", problem.start, problem.starts),
      listRoots("goals", problem.goal, problem.goals),
    ].map((states) => states.map((state) => space.toKeyedState(state)));
    const toKeySet = (states: KeyedState[]) => new Set(states.map(({ key }) => key));
    this.roots = { forward, backward };
    this.#rootKeys = { forward: toKeySet(forward), backward: toKeySet(backward) };
    this.#backwardRuleName = moveRules.parents === undefined ? "children" : "parents";
    this.isPacked = problem.packed !== undefined;
    this.isWeighted = (space.listEdges ?? space.getCost) !== undefined;
    this.hasGoalList = problem.goal !== undefined || problem.goals !== undefined;
    this.hasGoal =
      this.hasGoalList || problem.isGoal !== undefined || moveRules.isGoal !== undefined;
    this.hasParents = moveRules.parents !== undefined || problem.reversible === true;
    this.hasLowerBound = moveRules.lowerBound !== undefined;
    this.hasLabel = problem.label !== undefined || space.listEdges !== undefined;
    this.unsolvable = problem.unsolvable;
  }

  /** Returns the children of a forward state, or the parents of a backward state. */
  getNeighbors(side: SideName, keyedState: KeyedState): KeyedState[] {
    const ruleName = side === "forward" ? "children" : this.#backwardRuleName;
    return this.#space.listNeighbors(ruleName, keyedState);
  }

  /** Returns each neighbor with the cost of the forward move between the two, which is 1 by default. */
  getEdges(side: SideName, keyedState: KeyedState): KeyedEdge[] {
    const { listEdges, getCost } = this.#space;
    const isForward = side === "forward";
    const addCost = (neighbor: KeyedState) => {
      const [from, to] = isForward ? [keyedState, neighbor] : [neighbor, keyedState];
      const cost = getCost ? getCost(from, to) : 1;
      validateCost(from, to, cost);
      return Object.assign(neighbor, { cost });
    };
    if (!listEdges) return this.getNeighbors(side, keyedState).map(addCost);
    const edges = listEdges(keyedState);
    for (const edge of edges) validateCost(keyedState, edge, edge.cost);
    return edges;
  }

  /** Returns whether the state is a goal (on the forward side) or a start (on the backward side). */
  isTarget(side: SideName, keyedState: KeyedState): boolean {
    if (side === "backward") return this.#rootKeys.forward.has(keyedState.key);
    if (this.hasGoalList) return this.#rootKeys.backward.has(keyedState.key);
    return this.hasGoal && this.#space.isGoal(keyedState);
  }

  /** Returns the lower bound of a state. A negative bound counts as 0. */
  getLowerBound(keyedState: KeyedState): number {
    return Math.max(0, this.#space.getLowerBound(keyedState));
  }

  getLabel(from: KeyedState, edge: KeyedEdge): unknown {
    const problem = this.#problem;
    return edge.label ?? (problem.label ? problem.label(from.state, edge.state) : "");
  }

  /** See {@linkcode StateSpace.importState}. */
  importState(recordedState: unknown): KeyedState | undefined {
    return this.#space.importState(recordedState);
  }
}
