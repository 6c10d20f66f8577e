// Retrograde analysis: explore forward and store the moves, then search them backward from the goals.
import type { SideListener } from "../expansion/weighted_side.ts";
import { areDistancesEqual, getTolerance, hasEdges, isWeighted } from "../model/costs.ts";
import { InputError } from "../model/input_error.ts";
import { Int32List } from "../model/int32_list.ts";
import type { Observer } from "../model/observer.ts";
import type { Problem } from "../model/problem.ts";
import type { LayerSummary } from "../model/results.ts";
import { getGoals, hasGoalTest } from "../model/validate_problem.ts";
import type { Steps } from "../runtime/search.ts";
import type { SearchContext, Work } from "../runtime/search_context.ts";
import { EdgeList } from "../storage/digraph.ts";
import { Labels } from "../storage/labels.ts";
import { NONE } from "../storage/marked_map.ts";
import { createLayerSummary } from "../strategies/traversal.ts";
import { WeightedTraversal } from "../strategies/weighted_traversal.ts";
import { createLabelTable, type LabelledStates } from "./label_table.ts";
import { propagateDistances } from "./propagate_distances.ts";
import type { TableContent } from "./table_content.ts";
import { createLabelTree } from "./weighted_table.ts";

/** The bytes of a state's id in each list, and of its labels and queue entries in the backward searches. */
const STATE_BYTES = 56;
/** After any other limit, no time or memory is left for the backward search. */
const PARTIAL_TABLE_REASONS: readonly unknown[] = [
  undefined,
  "maxStates",
  "maxDepth",
  "maxDistance",
];

type Answers = Pick<LabelledStates, "labels" | "orderedIds" | "deadEndIds">;

/** Stores the moves and the goals that a forward traversal finds. */
class GraphRecorder<State> implements SideListener {
  readonly expandedIds: Int32List = new Int32List();
  readonly #goalIds = new Int32List();
  readonly #edges: EdgeList;
  readonly #traversal: WeightedTraversal<State>;
  readonly #context: SearchContext;
  /** The listed goals have the ids below this; undefined if the goal is a predicate. */
  readonly #listedGoalCount: number | undefined;

  constructor(traversal: WeightedTraversal<State>, context: SearchContext) {
    const { problem, store, expander } = traversal.side.space;
    this.#traversal = traversal;
    this.#context = context;
    this.#edges = new EdgeList(isWeighted(problem));
    const goals = getGoals(problem);
    if (!goals) return;
    expander.load(goals, NONE);
    store.markedMap.internAll(expander.batch, new Int32Array(goals.length));
    this.#listedGoalCount = store.queue.count;
  }

  get byteLength(): number {
    return this.#edges.byteLength + STATE_BYTES * this.#traversal.side.space.store.queue.count;
  }

  onExpand(id: number, ids: Int32Array, from: number, to: number): void {
    const { expander } = this.#traversal.side.space;
    this.expandedIds.push(id);
    // A path ends at its first goal, so no move from one is stored.
    if (this.#listedGoalCount === undefined ? expander.isGoal(id) : id < this.#listedGoalCount)
      return this.#goalIds.push(id);
    this.#edges.addSource(id);
    for (let index = from; index < to; index++)
      this.#edges.addEdge(ids[index], expander.batch.getCost(index));
  }

  onLayer(distance: number): void {
    const { space, openCount } = this.#traversal.side;
    if (distance >= this.#context.maxDepth && openCount > 0 && !isWeighted(space.problem))
      this.#context.stop(this.#context.depthLimitReason);
  }

  /**
   * Finds each state's distance to a goal. After a limit, any state that was not expanded may be a
   * goal, so an answer is proved only where the nearest goal is nearer than all of those.
   */
  *propagate(context: SearchContext): Work<Answers> {
    const { count } = this.#traversal.side.space.store.queue;
    const expandedIds = this.expandedIds.toView();
    const graph = yield* this.#edges.reverse(count, context);
    const { labels, orderedIds } = yield* propagateDistances(
      graph,
      this.#goalIds.toView(),
      context,
    );
    const isExpanded = new Uint8Array(count);
    for (const id of expandedIds) isExpanded[id] = 1;
    const frontierIds = new Int32List();
    for (let id = 0; id < count; id++) if (!isExpanded[id]) frontierIds.push(id);
    const frontier = (yield* propagateDistances(graph, frontierIds.toView(), context)).labels;
    const isProved = (id: number) =>
      labels.getDistance(id) + getTolerance(labels.getDistance(id)) < frontier.findDistance(id);
    const deadEndIds = new Int32List();
    for (const id of expandedIds)
      if (!labels.isMarked(id) && !frontier.isMarked(id)) deadEndIds.push(id);
    return {
      labels,
      orderedIds: this.#context.reason ? orderedIds.filter(isProved) : orderedIds,
      deadEndIds: deadEndIds.toView(),
    };
  }
}

function summarizeLayers(
  { labels, orderedIds }: Answers,
  context: SearchContext,
  hasCosts: boolean,
): LayerSummary {
  const layers: number[] = [];
  const layerDistances: number[] = [];
  for (const id of orderedIds) {
    const distance = labels.getDistance(id);
    if (areDistancesEqual(distance, layerDistances.at(-1) ?? -1)) layers[layers.length - 1]++;
    else {
      layers.push(1);
      layerDistances.push(distance);
    }
  }
  return { ...createLayerSummary(context, layers), ...(hasCosts && { layerDistances }) };
}

/** Builds a table from the goals with the forward rules alone. O(moves) time and memory. */
export function* buildPropagatedTable<State>(
  problem: Problem<State>,
  context: SearchContext,
  observer: Observer<State> | undefined,
): Steps<TableContent<State>> {
  if (!getGoals(problem) && !hasGoalTest(problem))
    throw new InputError("Cannot search from the goals: the problem needs a goal, goals or isGoal");
  if (problem.start === undefined && problem.starts === undefined) {
    throw new InputError(
      `Cannot search from the goals: the problem needs a start, or else goal or goals with ${hasEdges(problem) ? "" : "parents or "}reversible: true`,
    );
  }
  const traversal = new WeightedTraversal(problem, context, observer);
  const recorder = (traversal.listener = new GraphRecorder(traversal, context));
  yield* context.runWithBudget(traversal.run());
  let answers: Answers | undefined;
  if (PARTIAL_TABLE_REASONS.includes(context.reason)) {
    const backwardContext = context.fork();
    answers = yield* backwardContext.runWithBudget(recorder.propagate(backwardContext));
    if (!answers)
      [context.reason, context.memory] = [backwardContext.reason, backwardContext.memory];
  }
  answers ??= {
    labels: new Labels(),
    orderedIds: new Int32Array(0),
    deadEndIds: new Int32Array(0),
  };
  const { space, labels } = traversal.side;
  return createLabelTable(space, {
    kind: "propagated",
    summary: summarizeLayers(answers, context, isWeighted(problem)),
    ...answers,
    tree: createLabelTree(labels, recorder.expandedIds.toView(), false),
  });
}
