import { createDensePacking, type RankedPacking } from "./_dense_packing.ts";
import { GroupRanking } from "./_group_ranking.ts";
import { countArrangements, MultisetRanking, type OrbitView } from "./_multiset_ranking.ts";
import type { Orbit } from "./_orbit.ts";
import type { Ranking } from "./_ranking.ts";
import type { StabilizerChain } from "./_stabilizer_chain.ts";
import type { StateSpace } from "./_state_space.ts";

const MAX_SPLIT_ATTEMPTS = 8;

/** A ranking of some orbits, whose tables are not allocated until `createPacking`. */
export interface RankingPlan {
  readonly orbits: readonly Orbit[];
  readonly size: number;
  createPacking(): RankedPacking;
}

/** Returns views that together determine the symbols of `orbit`. */
function splitOrbit(orbit: Orbit): OrbitView[] {
  const { kinds, stride } = orbit;
  const classes = kinds.map(({ modulus }, kind) => ({ kinds: [kind], modulus }));
  if (kinds.length === 1 || stride === 1 || kinds.some(({ modulus }) => modulus !== stride))
    return [{ orbit, classes }];
  // With one modulus, a move acts on pieces and on orientations independently.
  return [
    { orbit, classes: classes.map((kindClass) => ({ ...kindClass, modulus: 1 })) },
    { orbit, classes: [{ kinds: [...kinds.keys()], modulus: stride }] },
  ];
}

/** Ranks the group on `orbits`, splitting off each orbit that is a direct factor: small factors have move tables. */
function createGroupRankings(
  space: StateSpace,
  orbits: readonly Orbit[],
  chain: StabilizerChain,
): GroupRanking[] {
  const createChain = (subset: readonly Orbit[]) =>
    space.createGroup(subset).createChain(chain.order);
  const rankings = [];
  let remaining = orbits;
  for (const orbit of orbits.slice(0, MAX_SPLIT_ATTEMPTS)) {
    if (remaining.length === 1) break;
    const others = remaining.filter((other) => other !== orbit);
    const [orbitChain, othersChain] = [createChain([orbit]), createChain(others)];
    if (!orbitChain || !othersChain || orbitChain.order * othersChain.order !== chain.order)
      continue;
    rankings.push(new GroupRanking(space.createGroup([orbit]), orbitChain));
    [remaining, chain] = [others, othersChain];
  }
  if (remaining.length > 0) rankings.push(new GroupRanking(space.createGroup(remaining), chain));
  return rankings;
}

/**
 * Plans a ranking of `orbits` and `partialViews`: the faithful orbits as one group, and the others
 * as multisets. Returns undefined if it has more than `maxSize` keys.
 */
export function planRanking(
  space: StateSpace,
  orbits: readonly Orbit[],
  maxSize: number,
  partialViews: readonly OrbitView[] = [],
): RankingPlan | undefined {
  const views = [
    ...orbits.filter((orbit) => !orbit.isFaithful).flatMap(splitOrbit),
    ...partialViews,
  ];
  const multisetSize = views.reduce((size, view) => size * countArrangements(view), 1);
  if (multisetSize > maxSize) return undefined;
  const faithfulOrbits = orbits.filter(({ isFaithful }) => isFaithful);
  const chain = space.createGroup(faithfulOrbits).createChain(maxSize / multisetSize);
  if (!chain) return undefined;
  return {
    orbits: [...orbits, ...partialViews.map(({ orbit }) => orbit)],
    size: multisetSize * chain.order,
    createPacking() {
      const factors: Ranking[] = views.map((view) => new MultisetRanking(view, space.moves));
      factors.push(...createGroupRankings(space, faithfulOrbits, chain));
      return createDensePacking(factors, space.moves.length, space.constantSymbols);
    },
  };
}
