import { unpackRules } from "../encoding/unpack_rules.ts";
import { testGoal } from "../model/call_rules.ts";
import { getTolerance } from "../model/costs.ts";
import { getMoveLabel, listEdges } from "../model/edges.ts";
import { hasEqualContent } from "../model/equal_content.ts";
import { formatValue } from "../model/format_value.ts";
import { InputError } from "../model/input_error.ts";
import type { Problem, UnpackedProblem } from "../model/problem.ts";
import { getGoals, getStarts } from "../model/validate_problem.ts";
import type { Hint, TableIndex } from "./table_types.ts";
import { countPathsFrom, findPathFrom, type TableNode } from "./walk_paths.ts";

/** A move to a state that the table may lack. */
interface Move<State> {
  readonly cost: number;
  readonly node: TableNode<State> | undefined;
}

function createContradictionError(state: unknown): InputError {
  return new InputError(
    `Cannot use the table: it contradicts the problem's rules at ${formatValue(state)}. Build it again if the rules or the level have changed, and check that parents or reversible mirrors children`,
  );
}

/** Answers a table's questions from its distances and the problem's forward rules. */
export class TableQueries<State> {
  readonly #rules: UnpackedProblem<State>;
  readonly #index: TableIndex<State>;
  #goalIds: Set<number | undefined> | undefined;

  constructor(problem: Problem<State>, index: TableIndex<State>) {
    this.#rules = unpackRules(problem);
    this.#index = index;
  }

  getDistance(state: State): number | undefined {
    const distance = this.#index.find(state)?.distance;
    return distance === Infinity ? undefined : distance;
  }

  getHint(state: State): Hint<State> {
    if (this.#index.kind === "starts")
      throw new InputError(
        'Cannot give a hint: the table is from the starts. Build it with from: "goals"',
      );
    const node = this.#findNode(state);
    if (!node) return { status: this.#isProvedAbsent(state) ? "unreachable" : "unknown" };
    const { distance } = node;
    const next = this.#findNext(node);
    if (distance === Infinity) return { status: "unreachable" };
    if (!next) return { status: "solved", distance };
    const move = getMoveLabel(this.#rules, state, next.state, next.label);
    return { status: "solved", distance, next: next.state, ...(move !== undefined && { move }) };
  }

  /** In a table from the goals, the path ends after `maxMoveCount` moves. */
  findPath(state: State, maxMoveCount: number = Infinity): State[] | undefined {
    const node = this.#findNode(state);
    if (!node || node.distance === Infinity) return undefined;
    if (this.#index.kind === "starts") {
      const nodes = findPathFrom(
        this.#findStarts(),
        (from) => this.#listMovesToward(from, node),
        ({ id }) => id === node.id,
      );
      if (!nodes) throw createContradictionError(state);
      return nodes.map((step) => step.state);
    }
    const path = [];
    for (
      let step: typeof node | undefined = node;
      step && path.length <= maxMoveCount;
      step = this.#findNext(step)
    )
      path.push(step.state);
    return path;
  }

  countPaths(state: State): bigint | undefined {
    const node = this.#findNode(state);
    if (!node) return this.#isProvedAbsent(state) ? 0n : undefined;
    if (this.#index.kind !== "starts")
      return countPathsFrom([node], (from) => this.#removeRepeats(this.#listBestMoves(from)));
    return countPathsFrom(this.#removeRepeats(this.#findStarts())!, (from) =>
      from.id === node.id ? undefined : this.#removeRepeats(this.#listMovesToward(from, node)),
    );
  }

  #findNode(state: State, label?: string): TableNode<State> | undefined {
    const entry = this.#index.find(state);
    return entry && { id: entry.id, distance: entry.distance, state, label };
  }

  #findStarts(): TableNode<State>[] {
    return getStarts(this.#rules).flatMap((start) => this.#findNode(start) ?? []);
  }

  #listMoves(state: State): Move<State>[] {
    return listEdges(this.#rules, state, false, Infinity).map(({ to, cost, label }) => ({
      cost,
      node: this.#findNode(to, label),
    }));
  }

  /** A complete search has every state that has a path, provided that its moves mirror the forward ones. */
  #isProvedAbsent(state: State): boolean {
    const { kind, isComplete } = this.#index;
    if (!isComplete || kind === "propagated") return false;
    return kind === "starts" || this.#listMoves(state).every(({ node }) => !node);
  }

  #isGoal({ id, state }: TableNode<State>): boolean {
    if (this.#rules.isGoal) return testGoal(this.#rules, state);
    return (this.#goalIds ??= new Set(
      getGoals(this.#rules)?.map((goal) => this.#index.find(goal)?.id),
    )).has(id);
  }

  /**
   * Lists the moves that begin a shortest path to a goal; undefined at a goal. Throws unless the node's
   * distance is the least that its moves give, which is Bellman's equation.
   */
  #listBestMoves(from: TableNode<State>): TableNode<State>[] | undefined {
    const { state, distance } = from;
    if (this.#isGoal(from)) {
      if (distance > 0) throw createContradictionError(state);
      return undefined;
    }
    const hasEveryChild = this.#index.kind === "propagated" && this.#index.isComplete;
    const tolerance = getTolerance(distance);
    const nodes = [];
    for (const { cost, node } of this.#listMoves(state)) {
      const total = cost + (node?.distance ?? Infinity);
      if (total < distance - tolerance || (hasEveryChild && !node))
        throw createContradictionError(state);
      if (total - distance <= tolerance) nodes.push(node!);
    }
    if (nodes.length === 0 && distance < Infinity) throw createContradictionError(state);
    return nodes;
  }

  /** Among moves of cost 0, this takes the fewest to a goal or a lower distance, so that hints never cycle. */
  #findNext(from: TableNode<State>): TableNode<State> | undefined {
    const listMoves = (node: TableNode<State>) =>
      this.#listBestMoves(node)?.filter(({ distance }) => distance <= from.distance);
    const moves = listMoves(from);
    if (!moves || from.distance === Infinity) return undefined;
    const path = findPathFrom(
      moves,
      listMoves,
      (node) => node.distance < from.distance || this.#isGoal(node),
    );
    if (!path) throw createContradictionError(from.state);
    return path[0];
  }

  /** In a table from the starts, lists the moves that keep a path shortest and no longer than that to `target`. */
  #listMovesToward(from: TableNode<State>, target: TableNode<State>): TableNode<State>[] {
    const tolerance = getTolerance(target.distance);
    return this.#listMoves(from.state).flatMap(({ cost, node }) =>
      node &&
      node.distance <= target.distance + tolerance &&
      from.distance + cost <= node.distance + tolerance
        ? node
        : [],
    );
  }

  /** States that only `key` merges are different moves. */
  #removeRepeats(nodes: TableNode<State>[] | undefined): TableNode<State>[] | undefined {
    const isFirst = ({ state }: TableNode<State>, index: number, group: TableNode<State>[]) =>
      index === 0 ||
      (this.#rules.key &&
        group.findIndex((other) => hasEqualContent(other.state, state)) === index);
    return (
      nodes &&
      [...Map.groupBy(nodes, ({ id }) => id).values()].flatMap((group) => group.filter(isFirst))
    );
  }
}
