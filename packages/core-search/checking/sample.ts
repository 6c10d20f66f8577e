import { assertNoHiddenContent } from "../encoding/hidden_content.ts";
import { unpackRules } from "../encoding/unpack_rules.ts";
import { getKey, MAX_LISTED_NEIGHBORS, testGoal } from "../model/call_rules.ts";
import { isWeighted } from "../model/costs.ts";
import { type CheckedEdge, listEdges } from "../model/edges.ts";
import { formatValue } from "../model/format_value.ts";
import { InputError } from "../model/input_error.ts";
import type { Problem, UnpackedProblem } from "../model/problem.ts";
import { getGoals, getStarts, hasParents } from "../model/validate_problem.ts";
import { MinHeap } from "../storage/min_heap.ts";
import { ValueInterner } from "../storage/value_interner.ts";
import type { CheckOptions, Finding } from "./findings.ts";

/** A sampled state with its moves. `parents` is empty unless the problem has that rule. */
export interface SampleNode<State> {
  readonly state: State;
  readonly keyId: number;
  readonly children: readonly CheckedEdge<State>[];
  readonly parents: readonly CheckedEdge<State>[];
}

const MAX_SAMPLE_BYTES = 2 ** 26;

/** Returns the starts of a problem that may have only goals. */
export function getOptionalStarts<State>(problem: Problem<State>): readonly State[] {
  const hasOnlyGoals =
    problem.start === undefined && problem.starts === undefined && getGoals(problem)?.length;
  return hasOnlyGoals ? [] : getStarts(problem);
}

/** The states nearest to a problem's starts and goals, collected without relying on its preconditions. */
export class Sample<State> {
  readonly problem: Problem<State>;
  readonly rules: UnpackedProblem<State>;
  readonly nodes: SampleNode<State>[] = [];
  /** States that differ from a node in content, yet have its key. */
  readonly keyCollisions: [SampleNode<State>, State][] = [];
  /** A fault that ended the sample, because the other checks would give false findings after it. */
  finding: Finding<State> | undefined;
  isComplete = true;
  readonly #interner = new ValueInterner();
  readonly #nodesByKeyId = new Map<number, SampleNode<State>>();
  readonly #deadline: number;

  constructor(problem: Problem<State>, { maxStates, timeoutMs }: Required<CheckOptions>) {
    const startTime = performance.now();
    this.problem = problem;
    this.rules = unpackRules(problem);
    this.#deadline = startTime + timeoutMs;
    const goals = getGoals(problem) ?? [];
    // Collecting takes a third of the time, and the checks the rest.
    const getLimits = (share: number) => ({
      maxStates: maxStates * share,
      deadline: startTime + (timeoutMs * share) / 3,
    });
    this.isComplete = this.#collect(
      getOptionalStarts(problem),
      false,
      getLimits(goals.length > 0 ? 0.5 : 1),
    );
    if (!this.finding && (hasParents(problem) || this.rules.lowerBound))
      this.#collect(goals, true, getLimits(1));
  }

  get isTimedOut(): boolean {
    return performance.now() > this.#deadline;
  }

  getKeyId(state: State): number {
    return this.#interner.intern(getKey(this.rules, state));
  }

  /** Returns a number for a state's whole content, or text where it is not a plain value. */
  getContentId(state: State): number | string {
    try {
      return this.#interner.intern(state);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return formatValue(state);
    }
  }

  /** Returns the cost of the cheapest of `edges` to each key. */
  getMinCosts(edges: readonly CheckedEdge<State>[]): Map<number, number> {
    const costs = new Map<number, number>();
    for (const { to, cost } of edges) {
      const keyId = this.getKeyId(to);
      costs.set(keyId, Math.min(cost, costs.get(keyId) ?? Infinity));
    }
    return costs;
  }

  /**
   * Returns the cost of the cheapest move between a state and a key among its children or parents:
   * `Infinity` if there is none, and undefined if they are too many to tell.
   */
  findMoveCost(state: State, isBackward: boolean, keyId: number): number | undefined {
    const edges = listEdges(this.rules, state, isBackward);
    return edges.length === MAX_LISTED_NEIGHBORS
      ? undefined
      : (this.getMinCosts(edges).get(keyId) ?? Infinity);
  }

  /** Returns the distance from each node to the nearest of `targets`, by moves within the sample. */
  getDistancesTo(targets: readonly SampleNode<State>[]): Map<SampleNode<State>, number> {
    const moves = this.nodes.flatMap(({ keyId, children }) =>
      children.map(({ to, cost }) => ({ from: keyId, to: this.getKeyId(to), cost })),
    );
    const movesByTarget = Map.groupBy(moves, ({ to }) => to);
    const distances = new Map<SampleNode<State>, number>();
    const heap = new MinHeap();
    for (const { keyId } of targets) heap.push(keyId, 0);
    while (heap.size > 0) {
      const distance = heap.minPriority;
      const node = this.#nodesByKeyId.get(heap.pop())!;
      if (distances.has(node)) continue;
      distances.set(node, distance);
      for (const { from, cost } of movesByTarget.get(node.keyId) ?? [])
        heap.push(from, distance + cost);
    }
    return distances;
  }

  /** Returns whether it reached every state that `roots` lead to. */
  #collect(
    roots: readonly State[],
    isBackward: boolean,
    limits: { maxStates: number; deadline: number },
  ): boolean {
    const seenContentIds = new Set<number | string>();
    const visited = new Set<SampleNode<State>>();
    const lists = [roots];
    for (const list of lists) {
      for (const state of list) {
        const isFull =
          this.nodes.length >= limits.maxStates ||
          this.#interner.queue.byteLength > MAX_SAMPLE_BYTES;
        if (visited.size > 0 && (isFull || performance.now() > limits.deadline)) return false;
        const node = this.#nodesByKeyId.get(this.getKeyId(state)) ?? this.#addNode(state);
        if (this.finding) return false;
        if (!this.problem.packed && this.rules.key) {
          const contentId = this.getContentId(state);
          if (!seenContentIds.has(contentId) && contentId !== this.getContentId(node.state))
            this.keyCollisions.push([node, state]);
          seenContentIds.add(contentId);
        }
        if (visited.has(node)) continue;
        visited.add(node);
        lists.push(
          (isBackward && this.rules.parents ? node.parents : node.children).map(({ to }) => to),
        );
      }
    }
    return true;
  }

  #addNode(state: State): SampleNode<State> {
    const { rules } = this;
    const keyId = this.getKeyId(state);
    const contentId = this.getContentId(state);
    const text = formatValue(state);
    assertNoHiddenContent(getKey(rules, state));
    if (rules.isGoal) testGoal(rules, state);
    const children = listEdges(rules, state, false);
    const edgesText = this.#joinEdges(children);
    // A class instance may cache values in its fields, so only its key must stay the same.
    if (
      this.getKeyId(state) !== keyId ||
      (typeof contentId === "number" && this.getContentId(state) !== contentId)
    ) {
      this.finding = {
        kind: "alters",
        state,
        message: `children mutates its argument: ${text} became ${formatValue(state)}`,
      };
    } else if (edgesText !== this.#joinEdges(listEdges(rules, state, false))) {
      this.finding = {
        kind: "unstable",
        state,
        message: `the children of ${text}${isWeighted(rules) ? ", or their costs," : ""} change from one call to the next`,
      };
    }
    const node = {
      state,
      keyId,
      children,
      parents: rules.parents ? listEdges(rules, state, true) : [],
    };
    this.nodes.push(node);
    this.#nodesByKeyId.set(keyId, node);
    return node;
  }

  #joinEdges(edges: readonly CheckedEdge<State>[]): string {
    return edges.map(({ to, cost }) => `${this.getKeyId(to)}:${cost}`).join();
  }
}
