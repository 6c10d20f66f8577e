import { toInt32Packing } from "../encoding/packed_keys.ts";
import { isWeighted } from "../model/costs.ts";
import type { Problem } from "../model/problem.ts";
import type { SearchContext } from "../runtime/search_context.ts";
import { DenseMap } from "../storage/dense_map.ts";
import { StateStore } from "../storage/state_store.ts";
import type { Expander } from "./expander.ts";
import { PackedExpander } from "./packed_expander.ts";
import { PlainExpander } from "./plain_expander.ts";

/** Above this many dense keys, a hash table replaces the bitsets. */
const MAX_BITSET_KEY_COUNT = 2 ** 30;

/** Above this many dense keys, a hash table replaces the array of ids that `internAll` needs. */
const MAX_INDEXED_KEY_COUNT = 2 ** 26;

/** The states of one pass, and the rules that expand them. */
export interface SearchSpace<State> {
  readonly problem: Problem<State>;
  readonly store: StateStore<State>;
  readonly expander: Expander<State>;
}

/** Creates an empty space with the store and the expander that suit `problem`. `internsKeys` says that `internAll` will fill it. */
export function createSearchSpace<State>(
  problem: Problem<State>,
  context: SearchContext,
  internsKeys: boolean = isWeighted(problem),
): SearchSpace<State> {
  const { maxBytes } = context;
  if (!problem.packed) {
    const store = new StateStore<State>({ width: 0, context });
    return { problem, store, expander: new PlainExpander(problem, store, context) };
  }
  const packing = toInt32Packing(problem.packed);
  const maxDenseSize = internsKeys
    ? Math.min(maxBytes / 8, MAX_INDEXED_KEY_COUNT)
    : Math.min(maxBytes, MAX_BITSET_KEY_COUNT);
  const store = new StateStore<State>({
    width: packing.words ?? 1,
    denseSize: packing.size! <= maxDenseSize ? packing.size : undefined,
  });
  const validatesKeys = packing.size !== undefined && !(store.markedMap instanceof DenseMap);
  return {
    problem,
    store,
    expander: new PackedExpander(problem, packing, store.queue, { maxBytes, validatesKeys }),
  };
}

/** Returns a space with the same keys and ids, which holds state objects of its own. */
export function forkSearchSpace<State>(
  space: SearchSpace<State>,
  context: SearchContext,
): SearchSpace<State> {
  if (!space.store.objects) return space;
  const store = new StateStore({ width: 0, context }, space.store);
  return { problem: space.problem, store, expander: space.expander.clone(store) };
}
