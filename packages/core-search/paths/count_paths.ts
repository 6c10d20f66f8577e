import { addCounts, type Count, COUNT_BYTES } from "../model/count.ts";
import { allocateWords, growArray } from "../model/memory.ts";
import type { SearchContext, Work } from "../runtime/search_context.ts";
import { NONE } from "../storage/marked_map.ts";
import { MAX_BATCH_PARENTS } from "../storage/parents.ts";
import type { Range } from "../storage/queue.ts";

import { isSameMove } from "./repeated_move.ts";
import type { ShortestPathLayers } from "./shortest_path_layers.ts";

/** The number of paths from the starts to each state of a layer. */
class LayerCounts {
  readonly range: Range;
  readonly counts: Count[];
  /** For each state, the id plus 2 of the last parent that had it as a child; roots have the parent -1. */
  readonly lastParents: Int32Array;

  constructor(range: Range) {
    this.range = range;
    this.counts = new Array<Count>(range.to - range.from).fill(0);
    this.lastParents = allocateWords(range.to - range.from);
  }
}

/** Counts paths by expanding the layers again, so it holds the counts of only two at a time. */
class PathCounter<State> {
  readonly #layers: ShortestPathLayers<State>;
  readonly #context: SearchContext;
  #ids: Int32Array = new Int32Array(16);

  constructor(layers: ShortestPathLayers<State>, context: SearchContext) {
    this.#layers = layers;
    this.#context = context;
  }

  *countFrom(starts: readonly State[]): Work<bigint> {
    const layers = this.#layers;
    const { store, expander } = layers.space;
    store.objects?.clear();
    let current = new LayerCounts(layers.getRange(0));
    expander.load(starts, NONE);
    this.#addBatch(undefined, current);
    for (let depth = 1; depth <= layers.distance; depth++) {
      const range = layers.getRange(depth);
      const stateCount = current.counts.length + range.to - range.from;
      if (!this.#context.checkMemory(store.byteLength + COUNT_BYTES * stateCount)) yield;
      const next = new LayerCounts(range);
      for (let id = current.range.from; id < current.range.to;) {
        if (this.#context.budget <= 0) yield;
        id = this.#expandRun(current, next, id);
      }
      current = next;
    }
    const { counts, range } = current;
    const isGoal = (count: Count, index: number) =>
      count > 0 && (!layers.testsGoal || expander.isGoal(range.from + index));
    return BigInt(counts.filter(isGoal).reduce(addCounts, 0));
  }

  /** Expands the next consecutive states, from `from` on, that a path reaches. Returns the next id. */
  #expandRun(current: LayerCounts, next: LayerCounts, from: number): number {
    const { store, expander } = this.#layers.space;
    const { counts, range } = current;
    while (from < range.to && counts[from - range.from] === 0) from++;
    const maxEnd = Math.min(range.to, from + Math.min(this.#context.budget, MAX_BATCH_PARENTS));
    let to = from;
    while (to < maxEnd && counts[to - range.from] !== 0) to++;
    if (from === to) return to;
    to = expander.expand(from, to, false);
    this.#addBatch(current, next);
    store.objects?.deleteRange(from, to);
    this.#context.budget -= to - from;
    return to;
  }

  /** Adds each parent's count to its children in `next`. Without `current`, the batch is the starts. */
  #addBatch(current: LayerCounts | undefined, { range, counts, lastParents }: LayerCounts): void {
    const layers = this.#layers;
    const { store, expander } = layers.space;
    const { batch } = expander;
    const { steps } = batch;
    if (batch.count > this.#ids.length) this.#ids = growArray(this.#ids, 0, batch.count);
    const ids = this.#ids;
    store.markedMap.findAll(batch, ids);
    let { parent } = batch;
    let firstIndex = 0;
    for (let index = 0; index < batch.count; index++) {
      const offset = batch.getOffset(index);
      if (steps[offset] > 0) {
        parent += steps[offset];
        steps[offset] = 0;
        firstIndex = index;
      }
      const position = ids[index] - range.from;
      if (position < 0 || ids[index] >= range.to) continue;
      if (lastParents[position] === parent + 2 && this.#isRepeatedMove(firstIndex, index)) continue;
      if (lastParents[position] === 0)
        store.objects?.setAll(ids[index], ids[index] + 1, batch.states as State[], [index]);
      lastParents[position] = parent + 2;
      counts[position] = addCounts(
        counts[position],
        current ? current.counts[parent - current.range.from] : 1,
      );
    }
    steps[batch.length] = 0;
  }

  /** Whether the batch entry at `index` repeats an earlier one from `firstIndex` on. */
  #isRepeatedMove(firstIndex: number, index: number): boolean {
    const ids = this.#ids;
    for (let other = index - 1; other >= firstIndex; other--)
      if (ids[other] === ids[index] && isSameMove(this.#layers.space, other, index)) return true;
    return false;
  }
}

/** Counts the sequences of moves from `starts` through `layers` to a goal. O(moves) time. */
export function countPaths<State>(
  layers: ShortestPathLayers<State>,
  starts: readonly State[],
  context: SearchContext,
): Work<bigint> {
  return new PathCounter(layers, context).countFrom(starts);
}
