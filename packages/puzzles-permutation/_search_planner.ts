import {
  createSearch,
  type PackedProblem,
  Search,
  SearchContext,
  type Steps,
} from "@breadthwise/core-search";
import type { Model } from "./_model.ts";
import {
  buildPatternBound,
  LARGE_TABLES,
  SMALL_TABLES,
  type PatternBound,
  type TableLimits,
} from "./_pattern_bound.ts";
import type { BitFieldPacking } from "./_word_packing.ts";
import type { PermutationState } from "./input.ts";

/** The trial search may store this many words of keys. */
const MAX_TRIAL_WORDS = 2 ** 22;
/** A bidirectional search of up to this many states takes about as long as building the tables. */
const MAX_BIDIRECTIONAL_STATES = 2 ** 24;

const boundCache = new WeakMap<Model, Map<TableLimits, PatternBound>>();

/** What a short bidirectional search has shown. */
interface Trial {
  readonly isFinished: boolean;
  /** The sizes of the forward side's complete layers. */
  readonly layers: readonly number[];
}

/**
 * Decides between a bidirectional search and pattern databases, for one position with word keys. The
 * decision depends only on the input, not on which tables are cached, so traces are deterministic.
 */
export class SearchPlanner {
  readonly #model: Model;
  readonly #packing: BitFieldPacking;
  readonly #problem: PackedProblem<PermutationState>;
  /** An upper bound on the distance. */
  readonly #maxDistance: number;
  #trial: Trial | undefined;
  #bound: PatternBound | undefined;

  constructor(
    model: Model,
    packing: BitFieldPacking,
    problem: PackedProblem<PermutationState>,
    maxDistance: number,
  ) {
    this.#model = model;
    this.#packing = packing;
    this.#problem = problem;
    this.#maxDistance = maxDistance;
  }

  /**
   * Returns whether a bidirectional search to at most `maxDepth` is expected to be small. Returns
   * undefined if a limit of `context` stops the trial.
   */
  *suitsBidirectional(
    context: SearchContext,
    maxDepth: number = Infinity,
  ): Steps<boolean | undefined> {
    const sideDepth = Math.ceil(Math.min(this.#maxDistance, maxDepth) / 2);
    if (this.#model.space.moves.length ** sideDepth <= MAX_BIDIRECTIONAL_STATES) return true;
    this.#trial ??= yield* this.#runTrial(context);
    if (!this.#trial) return undefined;
    const { isFinished, layers } = this.#trial;
    const [previousSize, size] = layers.slice(-2);
    const expectedSize = size * (size / previousSize) ** (sideDepth - (layers.length - 1));
    return isFinished || expectedSize <= MAX_BIDIRECTIONAL_STATES;
  }

  *prepareLowerBound(context: SearchContext): Steps<object> {
    const isNear = yield* this.suitsBidirectional(context);
    if (isNear === undefined) return {};
    const limits = isNear ? SMALL_TABLES : LARGE_TABLES;
    const bounds = boundCache.getOrInsertComputed(this.#model, () => new Map());
    this.#bound =
      bounds.get(limits) ??
      (yield* buildPatternBound(this.#model.space, this.#packing, limits, context));
    if (this.#bound) bounds.set(limits, this.#bound);
    return {};
  }

  /** A bounded search prepares the bound within its limits. Other callers get it on first use. */
  getLowerBound(keys: Int32Array, from: number): number {
    if (!this.#bound) new Search(this.prepareLowerBound(SearchContext.from({}))).finish();
    return this.#bound!.getLowerBound(keys, from);
  }

  writeChildren(keys: Int32Array, from: number, out: Int32Array, at: number): number {
    return this.#bound
      ? this.#bound.writeChildren(keys, from, out, at)
      : this.#packing.children(keys, from, out, at);
  }

  *#runTrial(context: SearchContext): Steps<Trial | undefined> {
    const layers: number[] = [];
    const result = yield* createSearch(this.#problem, {
      context: context.fork({ maxStates: Math.floor(MAX_TRIAL_WORDS / this.#packing.words) }),
      observer: {
        layerComplete(side, _, size) {
          if (side === "forward") layers.push(size);
        },
      },
    });
    if (result.status === "stopped" && result.reason !== "maxStates")
      return void context.stop(result.reason, result.memory);
    return { isFinished: result.status !== "stopped", layers };
  }
}
