import { BATCH_WORDS } from "../encoding/key_batch.ts";
import { getTolerance } from "../model/costs.ts";
import { formatValue } from "../model/format_value.ts";
import { InputError } from "../model/input_error.ts";
import { growArray } from "../model/memory.ts";
import type { Observer, SideName } from "../model/observer.ts";
import { hasStateHooks } from "../runtime/options.ts";
import type { SearchContext } from "../runtime/search_context.ts";
import { AStarQueue } from "../storage/a_star_queue.ts";
import { Labels } from "../storage/labels.ts";
import { NONE } from "../storage/marked_map.ts";
import { PriorityQueue } from "../storage/priority_queue.ts";
import { Auditor } from "./auditor.ts";
import { BestMeeting } from "./best_meeting.ts";
import { BATCH_BYTES } from "./plain_expander.ts";
import type { SearchSpace } from "./search_space.ts";
import { REHASH_STEP_COST } from "./side.ts";
import { WeightedReporter } from "./weighted_reporter.ts";

const MAX_BATCH_PARENTS = 256;
/** Memory is checked after about this many bytes of children, each with `CHILD_BYTES` beside its key and object. */
const BYTES_PER_MEMORY_CHECK = 2 ** 15;
const CHILD_BYTES = 48;

/** Collects a side's results as it grows. */
export interface SideListener {
  /** The bytes that the listener holds. */
  readonly byteLength: number;
  /** A state has been dequeued. Its children are the batch's entries from `from` up to `to`, and `ids` has their ids. */
  onExpand(id: number, ids: Int32Array, from: number, to: number): void;
  onLayer?(distance: number, size: number): void;
}

export interface WeightedSideOptions<State> {
  readonly observer?: Observer<State>;
  /** Shared by both sides. */
  readonly meeting?: BestMeeting;
  /** Whether to meet at the states that pass `isGoal`. */
  readonly testsGoal?: boolean;
  /** Whether the priority is the distance plus `lowerBound`. */
  readonly usesLowerBound?: boolean;
}

/**
 * One side of a search with costs. It expands the states of its queue's current layer in batches, and
 * relaxes their moves in order, so the results are those of expanding one state at a time.
 */
export class WeightedSide<State> {
  /** The number of queued states. */
  openCount = 0;
  opposite: WeightedSide<State> | undefined;
  listener: SideListener | undefined;
  readonly space: SearchSpace<State>;
  readonly labels: Labels = new Labels();
  readonly meeting: BestMeeting;
  readonly auditor: Auditor<State>;
  readonly reporter: WeightedReporter<State> | undefined;
  readonly #name: SideName;
  readonly #context: SearchContext;
  readonly #observer: Observer<State> | undefined;
  readonly #testsGoal: boolean;
  readonly #usesLowerBound: boolean;
  readonly #queue: PriorityQueue;
  readonly #maxParentCount: number;
  /** The batch's parents, the index after the last child of each, and the id of each child. */
  #parents: Int32Array = new Int32Array(16);
  #childEnds: Int32Array = new Int32Array(16);
  #childIds: Int32Array = new Int32Array(16);
  #layerSize = 0;
  #bytesUntilMemoryCheck = 0;

  constructor(
    name: SideName,
    space: SearchSpace<State>,
    context: SearchContext,
    { observer, meeting, testsGoal = false, usesLowerBound = false }: WeightedSideOptions<State>,
  ) {
    this.#name = name;
    this.space = space;
    this.#context = context;
    this.#observer = observer;
    this.meeting = meeting ?? new BestMeeting(false);
    this.#testsGoal = testsGoal;
    this.#usesLowerBound = usesLowerBound;
    this.auditor = new Auditor(space, name === "backward");
    const isObservedByState = hasStateHooks({ observer });
    if (isObservedByState || observer?.meet) this.reporter = new WeightedReporter(observer!, name);
    this.#queue = usesLowerBound ? new AStarQueue() : new PriorityQueue();
    // In A*, a state can lower the distance of another in its layer.
    this.#maxParentCount = isObservedByState || usesLowerBound ? 1 : MAX_BATCH_PARENTS;
  }

  /** The priority of the next state to expand; `Infinity` once the side is exhausted. */
  get priority(): number {
    return this.openCount + this.#layerSize === 0 ? Infinity : this.#queue.priority;
  }

  /** The minimum cost of a path from a start to a goal that neither side has found. */
  get minUnseenDistance(): number {
    return this.opposite === undefined ? this.priority : this.priority + this.opposite.priority;
  }

  /** The bytes of the store and of both sides. */
  get byteLength(): number {
    const { opposite } = this;
    const oppositeBytes = opposite
      ? opposite.#ownByteLength + (opposite.space.store.objects?.byteLength ?? 0)
      : 0;
    return this.space.store.byteLength + this.#ownByteLength + oppositeBytes;
  }

  get #ownByteLength(): number {
    return this.labels.byteLength + this.#queue.byteLength + (this.listener?.byteLength ?? 0);
  }

  /** Returns the id of the next state of the current layer, or `NONE`. It drops the outdated entries before it. */
  peek(): number {
    const queue = this.#queue;
    for (;;) {
      const id = queue.peek();
      if (id === NONE || this.labels.isOpen(id)) return id;
      queue.pop();
    }
  }

  /** Whether a state that the forward side holds is a goal. */
  isGoal(id: number): boolean {
    if (this.#testsGoal) return this.space.expander.isGoal(id);
    const { labels } = this.opposite!;
    return labels.isMarked(id) && labels.getParent(id) === NONE;
  }

  /** Enqueues the states at distance 0. Returns false if the search has stopped. */
  enqueueRoots(states: readonly State[]): boolean {
    if (this.#context.reason) return false;
    const { expander } = this.space;
    expander.load(states, NONE);
    const ids = this.#internBatch();
    for (let index = 0; index < states.length && !this.#context.reason; index++)
      if (!this.labels.isMarked(ids[index])) this.#enqueue(index, NONE);
    this.#skipEmptyLayers();
    return !this.#context.reason;
  }

  /**
   * Expands the current layer, until it is complete or the meeting is final. Returns false if it needs a
   * pause first; the next call continues from there.
   */
  expandLayer(): boolean {
    const context = this.#context;
    const { markedMap } = this.space.store;
    if (!context.checkDistance(this.minUnseenDistance)) return false;
    while (this.peek() !== NONE) {
      if (context.budget <= 0) {
        context.depth = this.minUnseenDistance;
        return false;
      }
      if (this.#bytesUntilMemoryCheck <= 0) {
        if (!context.checkMemory(this.byteLength)) return false;
        if (markedMap.needsRehash) {
          markedMap.rehashStep();
          context.budget -= REHASH_STEP_COST;
          continue;
        }
        this.#bytesUntilMemoryCheck = BYTES_PER_MEMORY_CHECK;
      }
      if (!this.#relaxBatch(this.#fillBatch())) return !context.reason;
    }
    if (!this.#usesLowerBound) {
      this.#observer?.layerComplete?.(this.#name, this.#queue.priority, this.#layerSize);
      this.listener?.onLayer?.(this.#queue.priority, this.#layerSize);
    }
    this.#layerSize = 0;
    this.#skipEmptyLayers();
    return true;
  }

  #skipEmptyLayers(): void {
    while (this.openCount > 0 && this.peek() === NONE) this.#queue.advance();
  }

  /** Dequeues states of the current layer and writes their children to the batch. Returns how many. */
  #fillBatch(): number {
    const { expander, store } = this.space;
    const { auditor, labels, meeting } = this;
    const { batch } = expander;
    const isBackward = this.#name === "backward";
    const isAudited = auditor.isDue;
    const stateBytes = store.objects?.stateByteLength ?? 0;
    const maxCount = isAudited ? 1 : Math.min(this.#maxParentCount, this.#context.budget);
    let count = 0;
    expander.resetBatch();
    for (let id = this.peek(); id !== NONE; id = this.peek()) {
      this.#queue.pop();
      labels.close(id);
      this.reporter?.reportDequeue(id);
      // A path ends at its first goal. One is dequeued only in a search that includes ties.
      if (isBackward || labels.getDistance(id) < meeting.minTiedDistance || !this.isGoal(id)) {
        expander.appendChildren(id, isBackward);
        if (isAudited) auditor.audit(id);
      }
      if (count === this.#parents.length) {
        this.#parents = growArray(this.#parents, count, count + 1);
        this.#childEnds = growArray(this.#childEnds, count, count + 1);
      }
      this.#parents[count] = id;
      this.#childEnds[count] = batch.count;
      if (++count >= maxCount || batch.length >= BATCH_WORDS || count * stateBytes >= BATCH_BYTES)
        break;
    }
    auditor.earnCredit();
    this.#context.budget -= count;
    this.#bytesUntilMemoryCheck -=
      4 * batch.length + (count + batch.count) * (CHILD_BYTES + stateBytes);
    return count;
  }

  /** Returns the id of each key of the batch. */
  #internBatch(): Int32Array {
    const { store, expander } = this.space;
    const { batch } = expander;
    if (batch.count > this.#childIds.length)
      this.#childIds = growArray(this.#childIds, 0, batch.count);
    store.markedMap.internAll(batch, this.#childIds);
    this.labels.reserve(store.queue.count);
    return this.#childIds;
  }

  /** Enqueues each child that is new or cheaper than before. Returns false if the search has ended. */
  #relaxBatch(parentCount: number): boolean {
    const context = this.#context;
    const { labels, meeting } = this;
    const { objects } = this.space.store;
    const { batch } = this.space.expander;
    const ids = this.#internBatch();
    for (let parentIndex = 0, from = 0; parentIndex < parentCount; parentIndex++) {
      const parent = this.#parents[parentIndex];
      const to = this.#childEnds[parentIndex];
      const parentDistance = labels.getDistance(parent);
      this.openCount--;
      this.#layerSize++;
      context.expanded++;
      if (this.auditor.checksEveryParent) this.#auditParentMove(parent, from, to);
      this.listener?.onExpand(parent, ids, from, to);
      for (; from < to; from++) {
        const id = ids[from];
        if (labels.isMarked(id)) {
          const oldDistance = labels.getDistance(id);
          if (parentDistance + batch.getCost(from) >= oldDistance - getTolerance(oldDistance))
            continue;
        }
        if (!this.#enqueue(from, parent)) return false;
      }
      // The roots' objects stay, since paths are replayed from them.
      if (objects !== undefined && labels.getParent(parent) !== NONE) objects.delete(parent);
      if (meeting.id !== NONE && meeting.isFinal(this.minUnseenDistance)) return false;
    }
    return true;
  }

  /** Gives the batch's entry at `index` a new label, and queues it. Returns false if the search has stopped. */
  #enqueue(index: number, parent: number): boolean {
    const { labels, opposite } = this;
    const { store, expander } = this.space;
    const { objects } = store;
    const id = this.#childIds[index];
    const distance =
      parent === NONE ? 0 : labels.getDistance(parent) + expander.batch.getCost(index);
    if (distance === Infinity) throw this.#createOverflowError(index);
    const wasOpen = labels.isOpen(id);
    if (wasOpen) objects?.replace(id, expander.getBatchState(index));
    else objects?.add(id, expander.getBatchState(index));
    const bound = this.#usesLowerBound ? expander.getLowerBound(id) : 0;
    if (bound === Infinity && parent !== NONE) {
      if (!wasOpen) objects?.delete(id);
      return true;
    }
    if (!labels.isMarked(id) && this.#context.addMarked(1) === 0) return false;
    labels.open(id, parent, distance);
    if (bound < Infinity) {
      if (!wasOpen) this.openCount++;
      if (this.#usesLowerBound) (this.#queue as AStarQueue).pushBounded(id, distance, bound);
      else this.#queue.push(id, distance);
    }
    this.reporter?.reportEnqueue(id, parent, distance, expander);
    if (this.#testsGoal) {
      if (expander.isGoal(id)) this.meeting.update(id, distance);
    } else if (opposite !== undefined && opposite.labels.isMarked(id)) {
      const pathCost = distance + opposite.labels.getDistance(id);
      if (pathCost === Infinity) throw this.#createOverflowError(index);
      this.meeting.update(id, pathCost);
    }
    return true;
  }

  #createOverflowError(index: number): InputError {
    return new InputError(
      `Cannot search: the costs of a path through ${formatValue(this.space.expander.getBatchState(index))} add up to more than ${Number.MAX_VALUE}`,
    );
  }

  #auditParentMove(id: number, from: number, to: number): void {
    const { labels } = this;
    const parent = labels.getParent(id);
    if (parent === NONE) return;
    let cost = Infinity;
    for (let index = from; index < to; index++)
      if (this.#childIds[index] === parent)
        cost = Math.min(cost, this.space.expander.batch.getCost(index));
    this.auditor.auditParentMove(
      id,
      parent,
      cost,
      labels.getDistance(id),
      labels.getDistance(parent),
    );
  }
}
