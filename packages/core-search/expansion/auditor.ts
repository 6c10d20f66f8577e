import { assertNoHiddenContent } from "../encoding/hidden_content.ts";
import type { KeyBatch } from "../encoding/key_batch.ts";
import { getKey } from "../model/call_rules.ts";
import { areDistancesEqual, hasEdges } from "../model/costs.ts";
import { listEdges } from "../model/edges.ts";
import { InputError } from "../model/input_error.ts";
import { describeMissingEdge, describeUnequalCosts } from "../model/model_errors.ts";
import type { UnpackedProblem } from "../model/problem.ts";
import type { Expander } from "./expander.ts";
import { assertNoUndoneMoves } from "./repeated_child.ts";
import type { SearchSpace } from "./search_space.ts";

/** Costs are in keys written. A side starts with this credit, and audits while it has any. */
const INITIAL_CREDIT = 512;
/** The search writes this many keys for each one that later audits may write. */
const KEYS_PER_CREDIT = 256;
/** The cost of searching a state for hidden content, and of a batch of one parent. */
const BASE_COST = 8;
/** The maximum number of one state's children to audit. */
const MAX_AUDITED_CHILDREN = 16;

/** Returns the distance between the audited indexes of `count` children. */
function getStride(count: number): number {
  return Math.ceil(count / MAX_AUDITED_CHILDREN);
}

/**
 * Checks a model's preconditions on one side of a search: every one of the first states, and later
 * ones as far as a fixed share of the work allows. The choice of states does not depend on time.
 */
export class Auditor<State> {
  /** Whether `reversible` or `parents` is relied on, and so must agree with `children`. */
  checksEdges = false;
  /** Whether to check every state, not a sample, for the move back to its parent. A table has no final path to check. */
  checksEveryParent = false;
  #credit = INITIAL_CREDIT * KEYS_PER_CREDIT;
  readonly #space: SearchSpace<State>;
  readonly #isBackward: boolean;
  #neighborExpander: Expander<State> | undefined;
  #reverseExpander: Expander<State> | undefined;

  constructor(space: SearchSpace<State>, isBackward: boolean) {
    this.#space = space;
    this.#isBackward = isBackward;
  }

  /** Whether the next state should be expanded alone, and audited. */
  get isDue(): boolean {
    return this.#credit > 0 && (this.checksEdges || !this.#space.problem.packed);
  }

  /** Audits every state from now on. */
  removeCreditLimit(): void {
    this.#credit = Infinity;
  }

  /** Earns credit for the batch of the space's expander. */
  earnCredit(): void {
    if (this.#credit <= 0) this.#credit += this.#space.expander.batch.count;
  }

  /** Earns credit for a batch of the neighbors of the states from `from` up to `to`. */
  acceptBatch(from: number, to: number): void {
    this.earnCredit();
    if (this.checksEveryParent && !this.#hasParentsRule) this.#auditParents(from, to);
  }

  /**
   * With costs, checks for the move from `id` back to its parent. `cost` is that of the cheapest one, or
   * `Infinity`. With `edges`, it must add up to the distance that the reverse move gave.
   */
  auditParentMove(
    id: number,
    parent: number,
    cost: number,
    distance: number,
    parentDistance: number,
  ): void {
    if (this.#hasParentsRule) return;
    if (cost === Infinity) throw this.#createMissingReverseError(parent, id);
    const { problem, expander } = this.#space;
    if (!hasEdges(problem) || areDistancesEqual(parentDistance + cost, distance)) return;
    throw new InputError(
      `Cannot search: ${describeUnequalCosts(expander.getState(id), expander.decodeKey(parent), cost, distance - parentDistance)}`,
    );
  }

  /** Audits `id`, whose neighbors are the batch of the space's expander. */
  audit(id: number): void {
    const { problem, expander } = this.#space;
    let cost = BASE_COST;
    if (!problem.packed) cost += this.#auditObjects(problem, id);
    if (this.checksEdges) cost += this.#auditEdges(id, expander, this.#isBackward);
    if (this.checksEdges && this.#hasParentsRule) {
      const otherExpander = (this.#neighborExpander ??= expander.clone());
      otherExpander.expandState(id, expander.getState(id), !this.#isBackward);
      cost += otherExpander.batch.count + this.#auditEdges(id, otherExpander, !this.#isBackward);
    }
    this.#credit -= cost * KEYS_PER_CREDIT;
  }

  /** With `reversible`, a state's parent must be among its children. That needs no call to a rule. */
  #auditParents(from: number, to: number): void {
    const { store, expander } = this.#space;
    const { queue } = store;
    const { batch } = expander;
    // `owner` is the state whose child is at `index`.
    let index = 0;
    let owner = from - 1 + batch.steps[0];
    for (let id = from; id < to; id++) {
      const parent = queue.parents.get(id);
      const parentOffset = queue.getOffset(Math.max(parent, 0));
      let hasParent = parent < 0;
      for (; owner === id && index < batch.count; owner += batch.steps[batch.getOffset(++index)]) {
        hasParent ||= batch.hasKeyAt(index, queue.keys, parentOffset);
      }
      if (!hasParent) throw this.#createMissingReverseError(parent, id);
    }
  }

  #createMissingReverseError(parent: number, id: number): InputError {
    const { expander } = this.#space;
    const edge = { hasParents: false, isParent: false };
    return new InputError(
      `Cannot search: ${describeMissingEdge(expander.decodeKey(parent), expander.getState(id), edge)}`,
    );
  }

  get #hasParentsRule(): boolean {
    const { problem } = this.#space;
    return (problem.packed ?? problem).parents !== undefined;
  }

  /** Checks that the state and its children still have their keys, and that keys omit nothing. */
  #auditObjects(problem: UnpackedProblem<State>, id: number): number {
    const { store, expander } = this.#space;
    const { batch } = expander;
    const { count, states } = batch;
    const state = expander.getState(id);
    expander.assertUnchanged!(state, store.queue.keys, store.queue.getOffset(id));
    for (let index = 0; index < count; index += getStride(count)) {
      expander.assertUnchanged!(states[index] as State, batch.keys, batch.getOffset(index));
    }
    if (id === 0 || count === 0) assertNoHiddenContent(getKey(problem, state));
    if (count === 0) return 1;
    assertNoHiddenContent(getKey(problem, states[id % count] as State));

    const child = states[0];
    const isRepeated = count > 1 && typeof child === "object" && states[count - 1] === child;
    if (
      isRepeated &&
      states.slice(0, count).every((other) => other === child) &&
      batch.hasKeyAt(0, store.queue.keys, store.queue.getOffset(id))
    ) {
      assertNoUndoneMoves(state as object, child as object, count, (proxy) =>
        listEdges(problem, proxy as State, this.#isBackward),
      );
    }
    return 1 + Math.min(count, MAX_AUDITED_CHILDREN);
  }

  /** Checks that each neighbor in the batch of `source` has the state `id` as a neighbor in turn. */
  #auditEdges(id: number, source: Expander<State>, areParents: boolean): number {
    const { store, expander } = this.#space;
    const reverse = (this.#reverseExpander ??= expander.clone());
    const { count } = source.batch;
    let cost = 0;
    for (let index = 0; index < count && cost < INITIAL_CREDIT; index += getStride(count)) {
      // A move from a state to itself is on no shortest path.
      if (source.batch.hasKeyAt(index, store.queue.keys, store.queue.getOffset(id))) continue;
      reverse.expandEntry(source.batch, index, !areParents);
      cost += reverse.batch.count;
      const reverseIndex = reverse.batch.findKey(store.queue.keys, store.queue.getOffset(id));
      if (reverseIndex >= 0) {
        if (hasEdges(this.#space.problem))
          this.#auditReverseCost(id, source.batch, index, reverse.batch.costs[reverseIndex]);
        continue;
      }
      const edge = { hasParents: this.#hasParentsRule, isParent: areParents };
      throw new InputError(
        `Cannot search: ${describeMissingEdge(expander.getState(id), source.getBatchState(index), edge)}`,
      );
    }
    return cost;
  }

  /** Checks that the cheapest edge from `id` to the key at `index` in `batch` costs `reverseCost`. */
  #auditReverseCost(id: number, batch: KeyBatch, index: number, reverseCost: number): void {
    const cost = batch.costs[batch.findKey(batch.keys, batch.getOffset(index))];
    if (areDistancesEqual(cost, reverseCost)) return;
    const state = this.#space.expander.getState(id);
    throw new InputError(
      `Cannot search: ${describeUnequalCosts(state, batch.states[index], cost, reverseCost)}`,
    );
  }
}
