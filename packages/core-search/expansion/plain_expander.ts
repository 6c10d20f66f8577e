import { BATCH_WORDS, KeyBatch } from "../encoding/key_batch.ts";
import { KeyReader } from "../encoding/key_reader.ts";
import { KeyWriter } from "../encoding/key_writer.ts";
import { Shapes } from "../encoding/shapes.ts";
import { getKey, getNeighbors, normalizeBound, testGoal } from "../model/call_rules.ts";
import { hasEdges } from "../model/costs.ts";
import { getEdgeCost, getEdges, getMoveCost } from "../model/edges.ts";
import { AllocationError } from "../model/memory.ts";
import { createMutationError } from "../model/model_errors.ts";
import type { Edge, EdgeProblem, PlainProblem, UnpackedProblem } from "../model/problem.ts";
import type { SearchContext } from "../runtime/search_context.ts";
import { NONE } from "../storage/marked_map.ts";
import type { StateObjectStore } from "../storage/state_object_store.ts";
import type { StateStore } from "../storage/state_store.ts";
import type { Expander } from "./expander.ts";
import type { Pruner } from "./pruner.ts";

/** A batch takes parent objects of about this many bytes at most, so that limits are checked in time. */
export const BATCH_BYTES: number = 2 ** 20;
/** After a batch this small, a new array of states costs more than it saves. */
const MAX_REUSED_COUNT = 16;
/** An iterator of children may never end, so limits are checked after each this many. */
const CHILDREN_PER_CHECK = 256;
/** What a child costs in a batch beside its key and its object. */
const CHILD_BYTES = 24;
/** V8 aborts on an array of about 2^27 elements. */
const MAX_CHILD_COUNT = 2 ** 26;

/** Expands plain states. The rules receive only objects that they, or the caller, created. */
export class PlainExpander<State> implements Expander<State> {
  readonly batch: KeyBatch;
  pruner: Pruner | undefined;
  readonly #problem: UnpackedProblem<State>;
  readonly #hasEdges: boolean;
  readonly #hasCostRule: boolean;
  readonly #store: StateStore<State>;
  readonly #objects: StateObjectStore<State>;
  readonly #context: SearchContext;
  readonly #shapes: Shapes;
  readonly #writer: KeyWriter;

  constructor(
    problem: UnpackedProblem<State>,
    store: StateStore<State>,
    context: SearchContext,
    shapes: Shapes = new Shapes(),
  ) {
    this.#problem = problem;
    this.#hasEdges = hasEdges(problem);
    this.#hasCostRule = problem.cost !== undefined;
    this.#store = store;
    this.#objects = store.objects!;
    this.#context = context;
    this.#shapes = shapes;
    this.batch = new KeyBatch(context.maxBytes);
    this.#writer = new KeyWriter(this.batch, shapes);
  }

  clone(store: StateStore<State> = this.#store): Expander<State> {
    return new PlainExpander(this.#problem, store, this.#context, this.#shapes);
  }

  load(states: readonly State[], parent: number): void {
    this.#resetBatch(parent + 1);
    for (const state of states) this.#append(state);
  }

  expand(from: number, to: number, isBackward: boolean): number {
    const { batch } = this;
    const objects = this.#objects;
    const end = Math.min(to, from + Math.ceil(BATCH_BYTES / objects.stateByteLength));
    let id = from;
    this.#resetBatch(from);
    while (id < end && batch.length < BATCH_WORDS) {
      batch.steps[batch.length]++;
      this.#appendChildren(objects.get(id++), isBackward);
    }
    return id;
  }

  resetBatch(): void {
    this.#resetBatch(0);
    this.batch.labels = undefined;
  }

  appendChildren(id: number, isBackward: boolean): void {
    this.#appendMoves(this.#objects.get(id), isBackward);
  }

  expandState(id: number, state: State, isBackward: boolean): void {
    this.#resetBatch(id);
    if (this.#hasEdges) this.batch.labels = [];
    this.#appendMoves(state, isBackward);
  }

  expandEntry(source: KeyBatch, index: number, isBackward: boolean): void {
    this.expandState(0, source.states[index] as State, isBackward);
  }

  getState(id: number): State {
    return this.#objects.get(id);
  }

  getBatchState(index: number): State {
    return this.batch.states[index] as State;
  }

  decodeKey(id: number): unknown {
    const { queue } = this.#store;
    return new KeyReader(queue.keys, queue.getOffset(id), this.#shapes).readValue();
  }

  findGoal(firstId: number): number {
    const { count } = this.#store.queue;
    for (let id = firstId; id < count; id++) if (this.isGoal(id)) return id;
    return NONE;
  }

  isGoal(id: number): boolean {
    return testGoal(this.#problem, this.#objects.get(id));
  }

  getLowerBound(id: number): number {
    return this.#getBound(this.#objects.get(id));
  }

  /** The batch is left as it was. */
  assertUnchanged(state: State, keys: Int32Array, from: number): void {
    if (typeof state !== "object") return;
    const { batch } = this;
    const { length, count } = batch;
    const key = getKey(this.#problem, state);
    this.#writer.append(key);
    const isUnchanged = batch.hasKeyAt(count, keys, from);
    batch.length = length;
    batch.count = count;
    if (isUnchanged) return;
    throw createMutationError(
      new KeyReader(keys, from, this.#shapes).readValue(),
      key,
      this.#problem.key !== undefined,
    );
  }

  #resetBatch(firstParent: number): void {
    const { batch } = this;
    // A new array is in the young generation, where storing a new object needs no write barrier.
    if (batch.count > MAX_REUSED_COUNT)
      batch.states = new Array(Math.min(batch.count, BATCH_WORDS) + MAX_REUSED_COUNT);
    batch.reset(firstParent);
  }

  #getBound(state: State): number {
    return normalizeBound(this.#problem.lowerBound!(state), state);
  }

  /** Appends a state's children with any costs. */
  #appendMoves(state: State, isBackward: boolean): void {
    if (this.#hasEdges) return this.#appendEdges(state);
    const { batch } = this;
    const firstIndex = batch.count;
    this.#appendChildren(state, isBackward);
    if (!this.#hasCostRule) return;
    const problem = this.#problem;
    const costs = batch.reserveCosts(batch.count);
    for (let index = firstIndex; index < batch.count; index++) {
      const neighbor = batch.states[index] as State;
      costs[index] = getMoveCost(
        problem,
        isBackward ? neighbor : state,
        isBackward ? state : neighbor,
      );
    }
  }

  #appendEdges(state: State): void {
    const edges = getEdges(this.#problem as EdgeProblem<State>, state);
    if (!Array.isArray(edges)) return this.#appendIteratedEdges(state, edges);
    for (let index = 0; index < edges.length; index++) this.#appendEdge(state, edges[index]);
  }

  #appendIteratedEdges(state: State, edges: Iterable<Edge<State>>): void {
    let count = 0;
    for (const edge of edges) {
      this.#appendEdge(state, edge);
      if (++count % CHILDREN_PER_CHECK === 0) this.#checkLimits(count);
    }
  }

  #appendEdge(state: State, edge: Edge<State>): void {
    const { batch } = this;
    batch.reserveCosts(batch.count + 1)[batch.count] = getEdgeCost(state, edge);
    batch.labels?.push(edge.label);
    this.#append(edge.to);
  }

  #appendChildren(state: State, isBackward: boolean): void {
    const children = getNeighbors(this.#problem as PlainProblem<State>, state, isBackward);
    if (!Array.isArray(children)) return this.#appendIterated(children);
    for (let index = 0; index < children.length; index++) this.#appendChild(children[index]);
  }

  /** Reads an iterator to its end, since a generator may undo a move after its last `yield`. */
  #appendIterated(children: Iterable<State>): void {
    let count = 0;
    for (const child of children) {
      this.#appendChild(child);
      if (++count % CHILDREN_PER_CHECK === 0) this.#checkLimits(count);
    }
  }

  #checkLimits(childCount: number): void {
    const context = this.#context;
    if (context.isRunning) context.throwIfInterrupted("expand a state");
    const byteLength =
      8 * this.batch.length + childCount * (CHILD_BYTES + this.#objects.stateByteLength);
    if (childCount < MAX_CHILD_COUNT && byteLength <= Math.max(context.maxBytes / 4, BATCH_BYTES))
      return;
    throw new AllocationError(
      `Cannot expand state: ${childCount} children exceed a quarter of maxBytes`,
      { limit: "maxBytes" },
    );
  }

  #appendChild(child: State): void {
    const { pruner } = this;
    if (pruner === undefined || pruner.acceptsBound(this.#getBound(child))) this.#append(child);
  }

  #append(state: State): void {
    const { batch } = this;
    batch.states[batch.count] = state;
    this.#writer.append(getKey(this.#problem, state));
  }
}
