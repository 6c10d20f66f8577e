import { addCounts, type Count, COUNT_BYTES } from "../model/count.ts";
import { Float64List } from "../model/float64_list.ts";
import { Int32List } from "../model/int32_list.ts";
import { allocateWords } from "../model/memory.ts";
import { createZeroCostCycleError } from "../model/model_errors.ts";
import type { SearchContext, Work } from "../runtime/search_context.ts";
import { type Digraph, EdgeList } from "../storage/digraph.ts";
import { NONE } from "../storage/marked_map.ts";
import { MoveFilter } from "./move_filter.ts";
import type { PathDistances } from "./path_distances.ts";

/** The bytes of the arrays that have an element for each id. */
const ID_BYTES = 24;
const STATES_PER_MEMORY_CHECK = 256;

/** Receives a state that a traversal has reached. `moves` has the id of each distinct move from it; undefined at a goal. */
type Visitor<State> = (
  id: number,
  state: State,
  distance: number,
  moves: readonly number[] | undefined,
) => void;

/** The moves on the shortest paths of a solved pass, as a graph over its ids. */
export class ShortestPathGraph<State> {
  /** The pass's distances, limited to the states of the graph, once it is built. */
  readonly distances: PathDistances<State>;
  readonly #passDistances: PathDistances<State>;
  readonly #starts: readonly State[];
  readonly #context: SearchContext;
  /** The id of each distinct start. */
  #startIds: readonly number[] = [];
  readonly #goalIds = new Int32List();
  readonly #edges = new EdgeList(false);
  #reversed!: Digraph;
  /** For each id, 1 plus the number of its moves that lead on to a goal; 0 if it is not in the graph. */
  readonly #degrees: Int32Array;
  #stateCount = 0;

  constructor(distances: PathDistances<State>, starts: readonly State[], context: SearchContext) {
    this.#passDistances = distances;
    this.#starts = starts;
    this.#context = context;
    this.#degrees = allocateWords(distances.space.store.queue.count);
    this.distances = {
      space: distances.space,
      byteLength: distances.byteLength,
      hasDistance: (id, distance) => this.#degrees[id] > 0 && distances.hasDistance(id, distance),
      isGoal: (id, state, distance) => distances.isGoal(id, state, distance),
      canContinue: (distance) => distances.canContinue(distance),
    };
  }

  get #byteLength(): number {
    return (
      this.#passDistances.byteLength + this.#edges.byteLength + ID_BYTES * this.#degrees.length
    );
  }

  /** Follows the moves that keep their distances from the starts, then keeps those that lead to a goal. O(moves). */
  *build(): Work<this> {
    const edges = this.#edges;
    this.#startIds = yield* this.#traverse(this.#passDistances, (id, _state, _distance, moves) => {
      if (!moves) return this.#goalIds.push(id);
      edges.addSource(id);
      for (const target of moves) edges.addEdge(target, 1);
    });
    this.#reversed = yield* edges.reverse(this.#degrees.length, this.#context);
    const degrees = this.#degrees;
    for (const id of this.#goalIds.toView()) degrees[id] = 1;
    this.#stateCount = yield* this.#propagateFromGoals((source) => {
      const isNew = degrees[source] === 0;
      degrees[source] += isNew ? 2 : 1;
      return isNew;
    });
    return this;
  }

  /** Counts the paths, in reverse topological order (Kahn's algorithm). Throws an `InputError` at a cycle. */
  *countPaths(): Work<bigint> {
    if (!this.#context.checkMemory(this.#byteLength + COUNT_BYTES * this.#stateCount)) yield;
    const remainingDegrees = this.#degrees.slice();
    const counts = new Array<Count>(remainingDegrees.length).fill(0);
    for (const id of this.#goalIds.toView()) counts[id] = 1;
    const countedStates = yield* this.#propagateFromGoals((source, target) => {
      counts[source] = addCounts(counts[source], counts[target]);
      return --remainingDegrees[source] === 1;
    });
    if (countedStates < this.#stateCount)
      throw createZeroCostCycleError(
        this.distances.space.expander.decodeKey(this.#findCycle(remainingDegrees)),
      );
    return BigInt(this.#startIds.reduce<Count>((sum, id) => addCounts(sum, counts[id]), 0));
  }

  /** Returns the graph's states in order of distance, one for each key. */
  *listStates(): Work<State[]> {
    const visits: { state: State; distance: number }[] = [];
    this.#context.usesHeap = true;
    yield* this.#traverse(this.distances, (_id, state, distance) =>
      visits.push({ state, distance }),
    );
    return visits.sort((left, right) => left.distance - right.distance).map(({ state }) => state);
  }

  /** Visits each state that `distances` accepts, breadth first from the starts. Returns the id of each distinct start. */
  *#traverse(distances: PathDistances<State>, visit: Visitor<State>): Work<number[]> {
    const context = this.#context;
    const { store, expander } = distances.space;
    const filter = new MoveFilter(distances);
    const isQueued = new Uint8Array(store.queue.count);
    const queuedIds = new Int32List();
    const queuedDistances = new Float64List();
    const enqueueMoves = (parentDistance?: number) =>
      filter.select(parentDistance).map((index) => {
        const id = filter.ids[index];
        if (isQueued[id]) return id;
        isQueued[id] = 1;
        queuedIds.push(id);
        queuedDistances.push(filter.getDistance(index, parentDistance));
        store.objects?.add(id, expander.getBatchState(index));
        return id;
      });
    store.objects?.clear();
    expander.load(this.#starts, NONE);
    const startIds = enqueueMoves();
    for (let head = 0; head < queuedIds.length; head++) {
      if (head % STATES_PER_MEMORY_CHECK === 0) context.checkMemory(this.#byteLength);
      while (context.budget <= 0) yield;
      context.budget--;
      const [id, distance] = [queuedIds.get(head), queuedDistances.get(head)];
      const state = expander.getState(id);
      if (distances.isGoal(id, state, distance)) visit(id, state, distance, undefined);
      else if (distances.canContinue(distance)) {
        expander.expandState(id, state, false);
        visit(id, state, distance, enqueueMoves(distance));
      }
      store.objects?.delete(id);
    }
    return startIds;
  }

  /** Follows the reversed edges from the goals, and from each source for which `relax` returns true. Returns the number of states reached. */
  *#propagateFromGoals(relax: (source: number, target: number) => boolean): Work<number> {
    const context = this.#context;
    const { offsets, targets: sources } = this.#reversed;
    const queue = new Int32List();
    for (const id of this.#goalIds.toView()) queue.push(id);
    for (let head = 0; head < queue.length; head++) {
      while (context.budget <= 0) yield;
      context.budget--;
      const target = queue.get(head);
      for (let edge = offsets[target]; edge < offsets[target + 1]; edge++)
        if (relax(sources[edge], target)) queue.push(sources[edge]);
    }
    return queue.length;
  }

  /** Returns an id on a cycle. Each state that the count left has a move to another such state. */
  #findCycle(remainingDegrees: Int32Array): number {
    const { offsets, targets: sources } = this.#reversed;
    const successors = allocateWords(remainingDegrees.length);
    let id = NONE;
    remainingDegrees.forEach((degree, target) => {
      if (degree <= 1) return;
      id = target;
      for (let edge = offsets[target]; edge < offsets[target + 1]; edge++)
        successors[sources[edge]] = target;
    });
    for (let step = 0; step < this.#stateCount; step++) id = successors[id];
    return id;
  }
}
