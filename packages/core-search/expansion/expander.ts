import type { KeyBatch } from "../encoding/key_batch.ts";
import type { StateStore } from "../storage/state_store.ts";
import type { Pruner } from "./pruner.ts";

/**
 * Applies a problem's rules to the states of a store. It writes only its batch, with the cost of each
 * move if the problem has costs. A plain state can be named by its id only while the store holds its object.
 */
export interface Expander<State> {
  readonly batch: KeyBatch;
  /** Set during a bounded pass. */
  pruner: Pruner | undefined;

  /** Fills the batch with `states`, as children of `parent`, or as roots if that is `NONE`. */
  load(states: readonly State[], parent: number): void;
  /** Fills the batch with the children of ids from `from` on, short of `to`. Returns the next id. */
  expand(from: number, to: number, isBackward: boolean): number;
  /** Empties the batch, for `appendChildren`. */
  resetBatch(): void;
  /** Adds the children of `id` to the batch. A batch of `BATCH_WORDS` or more is full. */
  appendChildren(id: number, isBackward: boolean): void;
  /** Fills the batch with the children of `state`, whose key is that of `id`. */
  expandState(id: number, state: State, isBackward: boolean): void;
  /** Fills the batch with the children of an entry in another expander's batch. */
  expandEntry(source: KeyBatch, index: number, isBackward: boolean): void;
  /** Creates an expander with the same encoding and a batch of its own. `store` must share this one's keys. */
  clone(store?: StateStore<State>): Expander<State>;

  getState(id: number): State;
  getBatchState(index: number): State;
  /** Decodes the key of any id, for an error message. */
  decodeKey(id: number): unknown;
  /** Returns the first id from `firstId` on that passes `isGoal`, or `NONE`. */
  findGoal(firstId: number): number;
  isGoal(id: number): boolean;
  getLowerBound(id: number): number;
  /** Throws an `InputError` unless `state` still has the key at `keys[from]`. Keys cannot change where they are packed. */
  assertUnchanged?(state: State, keys: Int32Array, from: number): void;
}
