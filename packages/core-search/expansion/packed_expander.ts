import { BATCH_WORDS, KeyBatch } from "../encoding/key_batch.ts";
import { createEndIndexError, validateKey } from "../encoding/packed_keys.ts";
import { createReturnValueError, normalizeBound, testGoal } from "../model/call_rules.ts";
import { createCostError, isValidCost, isWeighted } from "../model/costs.ts";
import { InputError } from "../model/input_error.ts";
import { areWordsEqual } from "../model/memory.ts";
import type { DensePacking, PackedProblem, Packing, WordPacking } from "../model/problem.ts";
import { NONE } from "../storage/marked_map.ts";
import type { Queue } from "../storage/queue.ts";
import type { Expander } from "./expander.ts";
import type { Pruner } from "./pruner.ts";

interface PackedExpanderOptions {
  readonly maxBytes: number;
  /** Set where the store does not check the range of dense keys itself. */
  readonly validatesKeys: boolean;
}

/** Expands states that the problem packs itself, into one dense key or a fixed number of words. */
export class PackedExpander<State> implements Expander<State> {
  readonly batch: KeyBatch;
  pruner: Pruner | undefined;
  readonly #problem: PackedProblem<State>;
  readonly #queue: Queue;
  /** Exactly one of these is set. */
  readonly #dense: DensePacking<State> | undefined;
  readonly #words: WordPacking<State> | undefined;
  readonly #options: PackedExpanderOptions;
  readonly #isWeighted: boolean;

  constructor(
    problem: PackedProblem<State>,
    packing: Packing<State>,
    queue: Queue,
    options: PackedExpanderOptions,
  ) {
    this.#problem = problem;
    this.#queue = queue;
    if (packing.size === undefined) this.#words = packing;
    else this.#dense = packing;
    this.#options = options;
    this.#isWeighted = isWeighted(problem);
    this.batch = new KeyBatch(options.maxBytes, queue.width);
  }

  clone(): Expander<State> {
    return new PackedExpander(
      this.#problem,
      this.#dense ?? this.#words!,
      this.#queue,
      this.#options,
    );
  }

  load(states: readonly State[], parent: number): void {
    const { batch } = this;
    const { width } = this.#queue;
    const dense = this.#dense;
    batch.reset(parent + 1);
    batch.reserve(states.length * width);
    for (const state of states) {
      if (dense) batch.keys[batch.length] = validateKey(dense.encode(state), dense.size);
      else batch.keys.set(this.#encodeWords(state), batch.length);
      batch.length += width;
    }
    batch.count = states.length;
  }

  expand(from: number, to: number, isBackward: boolean): number {
    this.batch.reset(from);
    return this.#appendKeys(this.#queue.keys, from, to, isBackward);
  }

  resetBatch(): void {
    this.batch.reset(0);
  }

  appendChildren(id: number, isBackward: boolean): void {
    this.#appendMoves(this.#queue.keys, id, isBackward);
  }

  expandState(id: number, _state: State, isBackward: boolean): void {
    this.batch.reset(id);
    this.#appendMoves(this.#queue.keys, id, isBackward);
  }

  expandEntry(source: KeyBatch, index: number, isBackward: boolean): void {
    this.batch.reset(index);
    this.#appendMoves(source.keys, index, isBackward);
  }

  /** Appends the children of one state with any costs, and no step. */
  #appendMoves(keys: Int32Array, id: number, isBackward: boolean): void {
    const { batch } = this;
    const { length, count, width } = batch;
    this.#appendKeys(keys, id, id + 1, isBackward);
    batch.steps[length] = 0;
    if (!this.#isWeighted) return;
    const costs = batch.reserveCosts(batch.count);
    for (let index = count; index < batch.count; index++) {
      costs[index] = isBackward
        ? this.#getCost(batch.keys, index * width, keys, id * width)
        : this.#getCost(keys, id * width, batch.keys, index * width);
    }
  }

  #getCost(keys: Int32Array, from: number, otherKeys: Int32Array, to: number): number {
    const problem = this.#problem;
    let cost;
    if (problem.cost)
      cost = problem.cost(this.#decodeAt(keys, from), this.#decodeAt(otherKeys, to));
    else if (this.#dense) cost = this.#dense.cost!(keys[from], otherKeys[to]);
    else cost = this.#words!.cost!(keys, from, otherKeys, to);
    if (isValidCost(cost)) return cost;
    if (this.#dense) this.#validateKeys(0);
    throw createCostError(this.#decodeAt(keys, from), this.#decodeAt(otherKeys, to), cost);
  }

  #appendKeys(keys: Int32Array, from: number, to: number, isBackward: boolean): number {
    const { batch, pruner } = this;
    const { width } = batch;
    const dense = this.#dense;
    const words = this.#words!;
    const usesParents = isBackward && this.#problem.packed.parents !== undefined;
    let { keys: out, steps } = batch;
    const start = batch.length;
    let at = start;
    let id = from;
    while (id < to && at < BATCH_WORDS) {
      let end;
      if (dense)
        end = usesParents ? dense.parents!(keys[id], out, at) : dense.children(keys[id], out, at);
      else if (usesParents) end = words.parents!(keys, id * width, out, at);
      else end = words.children(keys, id * width, out, at);
      if (end >= at && end < out.length) {
        steps[at]++;
        at = pruner ? this.#prune(id, at, end) : end;
        id++;
      } else {
        if (!(end >= at)) throw createEndIndexError(end);
        batch.length = at;
        batch.reserve(end);
        ({ keys: out, steps } = batch);
      }
    }
    batch.length = at;
    batch.count = width === 1 ? at : at / width;
    if (width > 1 && at % width !== 0) throw createEndIndexError(at);
    if (this.#options.validatesKeys) this.#validateKeys(start);
    return id;
  }

  findGoal(firstId: number): number {
    for (let id = firstId; id < this.#queue.count; id++) if (this.isGoal(id)) return id;
    return NONE;
  }

  isGoal(id: number): boolean {
    if (this.#problem.isGoal) return testGoal(this.#problem, this.getState(id));
    const { keys, width } = this.#queue;
    const result: unknown = this.#dense
      ? this.#dense.isGoal!(keys[id])
      : this.#words!.isGoal!(keys, id * width);
    if (!result) return false;
    if (result instanceof Promise)
      throw createReturnValueError("isGoal", this.getState(id), result, "a boolean");
    return true;
  }

  getLowerBound(id: number): number {
    return this.#getBoundAt(this.#queue.keys, this.#queue.getOffset(id));
  }

  getState(id: number): State {
    return this.#decodeAt(this.#queue.keys, this.#queue.getOffset(id));
  }

  getBatchState(index: number): State {
    return this.#decodeAt(this.batch.keys, this.batch.getOffset(index));
  }

  decodeKey(id: number): unknown {
    return this.getState(id);
  }

  #decodeAt(keys: Int32Array, from: number): State {
    return this.#dense ? this.#dense.decode(keys[from]) : this.#words!.decode(keys, from);
  }

  #validateKeys(from: number): void {
    const { keys, length } = this.batch;
    const { size } = this.#dense!;
    for (let index = from; index < length; index++) validateKey(keys[index], size);
  }

  #encodeWords(state: State): ArrayLike<number> {
    const words = this.#words!.encode(state);
    if (words?.length === this.#queue.width) return words;
    throw new InputError(`Cannot search: packed.encode must return ${this.#queue.width} words`);
  }

  #getBoundAt(keys: Int32Array, from: number): number {
    const bound = this.#dense
      ? this.#dense.lowerBound!(keys[from])
      : this.#words!.lowerBound!(keys, from);
    return bound >= 0
      ? bound
      : normalizeBound(bound, bound < 0 ? undefined : this.#decodeAt(keys, from));
  }

  /**
   * Compacts the children of `id`, between two offsets, without those that the pass skips. The move
   * back to its parent is dropped without a bound, which saves a third of the bounds in most puzzles.
   */
  #prune(id: number, from: number, to: number): number {
    const { keys } = this.batch;
    const { keys: queuedKeys, width, parents } = this.#queue;
    const pruner = this.pruner!;
    const parentOffset = parents.get(id) * width;
    let end = from;
    for (let at = from; at < to; at += width) {
      if (parentOffset >= 0 && areWordsEqual(keys, at, queuedKeys, parentOffset, width)) continue;
      if (!pruner.acceptsBound(this.#getBoundAt(keys, at))) continue;
      for (let word = 0; word < width; word++) keys[end++] = keys[at + word];
    }
    return end;
  }
}
