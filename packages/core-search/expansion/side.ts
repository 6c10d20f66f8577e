import type { SideName } from "../model/observer.ts";
import { hasStateHooks, type SearchHooks } from "../runtime/options.ts";
import type { SearchContext } from "../runtime/search_context.ts";
import { Layers } from "../storage/layers.ts";
import { NONE } from "../storage/marked_map.ts";
import { MAX_BATCH_PARENTS } from "../storage/parents.ts";
import type { Range } from "../storage/queue.ts";
import { Auditor } from "./auditor.ts";
import type { ClosestTracker } from "./closest_tracker.ts";
import type { SearchSpace } from "./search_space.ts";

/** The budget that one `rehashStep` uses. */
export const REHASH_STEP_COST = 128;

/** Where a side reached the opposite side, or a goal. */
export interface Meeting {
  /** The state's id on the side that grew. */
  readonly id: number;
  /** Its id on the opposite side; `NONE` if it passed `isGoal`. */
  readonly oppositeId: number;
}

/** One side of a search. As a range, it is its frontier: the last complete layer. */
export class Side<State> implements Range {
  from = 0;
  to = 0;
  /** The depth of the frontier; -1 until the first layer is complete. */
  depth = -1;
  meeting: Meeting | undefined;
  /** Whether to end at a state that passes `isGoal`. */
  testsGoal = false;
  closest: ClosestTracker<State> | undefined;
  hooks: SearchHooks<State>;
  readonly layers: Layers | undefined;
  readonly name: SideName;
  readonly auditor: Auditor<State>;
  readonly #space: SearchSpace<State>;
  readonly #context: SearchContext;
  /** The id of the next state to expand. */
  #head = 0;
  /** The first id of the incomplete next layer, or `NONE`. */
  #nextLayerStart = NONE;
  /** The number of states in this side's layers before the frontier. */
  #expandedStateCount = 0;

  constructor(
    name: SideName,
    space: SearchSpace<State>,
    context: SearchContext,
    hooks: SearchHooks<State>,
    keepsLayers: boolean,
  ) {
    this.name = name;
    this.hooks = hooks;
    this.auditor = new Auditor(space, name === "backward");
    this.#space = space;
    this.#context = context;
    this.layers = keepsLayers ? new Layers() : undefined;
  }

  get size(): number {
    return this.to - this.from;
  }

  get isExhausted(): boolean {
    return this.to === this.from;
  }

  /** The id that an observer has for a state of the frontier or the next layer. */
  getPublicId(id: number): number {
    const offset = id < this.to ? id - this.from : this.size + id - this.#nextLayerStart;
    return this.#expandedStateCount + offset;
  }

  /** Enqueues the first layer. Returns false if the search has stopped. */
  enqueueRoots(states: readonly State[], opposite: Range): boolean {
    if (this.#context.reason) return false;
    this.#nextLayerStart = this.#space.store.queue.count;
    this.#space.expander.load(states, NONE);
    this.#enqueueBatch(opposite, 0);
    if (this.#context.reason) return false;
    if (!this.meeting) this.#completeLayer();
    return true;
  }

  /**
   * Expands the frontier into the next layer, until that is complete or has a `meeting` with
   * `opposite`. Returns false if it needs a pause first; the next call continues from there.
   */
  expandLayer(opposite: Range): boolean {
    const context = this.#context;
    const { store } = this.#space;
    if (this.#nextLayerStart === NONE) {
      if (!context.checkDepth()) return false;
      this.#nextLayerStart = store.queue.count;
    }
    while (this.#head < this.to) {
      if (context.budget <= 0) return false;
      if (!context.checkMemory(store.byteLength + (this.layers?.byteLength ?? 0))) return false;
      if (store.markedMap.needsRehash) {
        store.markedMap.rehashStep();
        context.budget -= REHASH_STEP_COST;
        continue;
      }
      const from = this.#head;
      this.#head = this.#expand(
        from,
        Math.min(this.to, from + Math.min(context.budget, MAX_BATCH_PARENTS)),
      );

      context.budget -= this.#head - from;
      this.#enqueueBatch(opposite, this.#head - from);
      // The roots' objects stay, since paths are replayed from them.
      if (this.depth > 0) store.objects?.deleteRange(from, this.#head);
      if (context.reason) return false;
      if (this.meeting) return true;
    }
    this.#completeLayer();
    context.depth++;
    return true;
  }

  /** Continues the layer in which this side reached a goal, to its end. */
  resumePastGoal(): void {
    this.#context.addMarked(this.#space.store.queue.count - this.meeting!.id - 1);
    this.testsGoal = false;
    this.meeting = undefined;
    this.hooks = {};
  }

  /** With hooks for single states, a batch has one parent, which keeps their calls in BFS order. */
  #expand(from: number, to: number): number {
    const { expander } = this.#space;
    const { hooks } = this;
    if (hasStateHooks(hooks)) {
      to = from + 1;
      const publicId = this.getPublicId(from);
      hooks.observer?.dequeue?.(this.name, publicId);
      const knownChildren = expander.pruner
        ? undefined
        : hooks.getKnownChildren?.(this.name, publicId);
      if (knownChildren) {
        expander.load(knownChildren, from);
        return to;
      }
    }
    const { auditor } = this;
    const isAudited = auditor.isDue;
    const nextId = expander.expand(from, isAudited ? from + 1 : to, this.name === "backward");
    if (isAudited) auditor.audit(from);
    auditor.acceptBatch(from, nextId);
    return nextId;
  }

  /** Adds the batch. The statistics end at the state that meets or exceeds `maxStates`, as if unbatched. */
  #enqueueBatch(opposite: Range, parentCount: number): void {
    const { store, expander } = this.#space;
    const context = this.#context;
    const { queue } = store;
    const firstId = queue.count;
    const oppositeId = store.add(expander.batch, parentCount, this.name === "backward", opposite);
    let meetingId = oppositeId === NONE ? NONE : store.markedMap.meetingId;
    if (this.testsGoal) meetingId = expander.findGoal(firstId);

    const newCount = (meetingId === NONE ? queue.count : meetingId + 1) - firstId;
    const end = firstId + context.addMarked(newCount);
    let lastId = meetingId;
    if (end < firstId + newCount) lastId = end;
    else if (meetingId !== NONE) this.meeting = { id: meetingId, oppositeId };
    const isPartial = lastId !== NONE && parentCount > 0;
    context.expanded += parentCount - (isPartial ? this.#head - 1 - queue.parents.get(lastId) : 0);
    if (this.hooks.observer?.enqueue) this.#reportEnqueued(firstId, end);
    for (let id = firstId; this.closest && id < end; id++)
      this.closest.visit(id, expander.getState(id), this.depth + 1);
  }

  #reportEnqueued(from: number, to: number): void {
    const { store, expander } = this.#space;
    for (let id = from; id < to; id++) {
      const parent = this.depth < 0 ? null : this.getPublicId(store.queue.parents.get(id));
      this.hooks.observer!.enqueue!(
        this.name,
        this.getPublicId(id),
        parent,
        this.depth + 1,
        expander.getState(id),
      );
    }
  }

  #completeLayer(): void {
    this.#expandedStateCount += this.size;
    this.#head = this.from = this.#nextLayerStart;
    this.to = this.#space.store.queue.count;
    this.#nextLayerStart = NONE;
    this.depth++;
    if (this.isExhausted) return;
    this.layers?.push(this.from, this.to);
    this.hooks.observer?.layerComplete?.(this.name, this.depth, this.size);
  }
}
