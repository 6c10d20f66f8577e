import type { RankedPacking } from "./_dense_packing.ts";
import { planRanking } from "./_select_ranking.ts";
import type { StateSpace } from "./_state_space.ts";
import { type BitFieldPacking, createWordPacking } from "./_word_packing.ts";

/** More keys need over 3 GiB of bitmaps, and in a hash table bit fields are faster. */
const MAX_DENSE_SIZE = 2 ** 33;
/** A larger space is explored only in part, where its keys are sparse. */
const MAX_EXTERNAL_DENSE_SIZE = 2 ** 40;
/** Up to this size, a ranking is dense however few of its keys are reachable. */
const SMALL_DENSE_SIZE = 2 ** 24;
/** A hash table takes about as much memory for one state as bitmaps do for this many keys. */
const MAX_KEYS_PER_STATE = 64;

/** Returns undefined if dense keys are more than `maxSize`, or provably sparse. */
function tryDensePacking(space: StateSpace, maxSize: number): RankedPacking | undefined {
  const { orbits } = space;
  const plan = planRanking(space, orbits, maxSize);
  // There are at most as many states as group elements, and exactly as many in faithful orbits.
  const isSparse = (size: number) =>
    size > SMALL_DENSE_SIZE &&
    !orbits.every(({ isFaithful }) => isFaithful) &&
    space.createGroup(orbits).createChain(size / MAX_KEYS_PER_STATE) !== undefined;
  return plan && !isSparse(plan.size) ? plan.createPacking() : undefined;
}

export function selectPacking(space: StateSpace): RankedPacking | BitFieldPacking {
  return (
    tryDensePacking(space, MAX_DENSE_SIZE) ??
    createWordPacking(space.orbits, space.moves, space.constantSymbols)
  );
}

/** Returns dense keys for a search on disk, which holds more of them than memory does. */
export function selectExternalPacking(space: StateSpace): RankedPacking | undefined {
  return tryDensePacking(space, MAX_EXTERNAL_DENSE_SIZE);
}
