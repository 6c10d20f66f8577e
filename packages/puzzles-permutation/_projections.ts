import type { OrbitView } from "./_multiset_ranking.ts";
import type { Orbit } from "./_orbit.ts";
import { planRanking, type RankingPlan } from "./_select_ranking.ts";
import type { StateSpace } from "./_state_space.ts";

/** Returns the view that tracks the kinds `from` up to `to`, and merges the others. */
function createPartialView(orbit: Orbit, from: number, to: number): OrbitView {
  const indexes = [...orbit.kinds.keys()];
  const classes = indexes
    .slice(from, to)
    .map((kind) => ({ kinds: [kind], modulus: orbit.kinds[kind].modulus }));
  const otherKinds = indexes.toSpliced(from, to - from);
  if (otherKinds.length > 0) classes.push({ kinds: otherKinds, modulus: 1 });
  return { orbit, classes };
}

/** Splits the kinds of an orbit that is too large into runs that fit. The last run may overlap. */
function* planPartialRankings(
  space: StateSpace,
  orbit: Orbit,
  maxSize: number,
): Generator<RankingPlan> {
  const kindCount = orbit.kinds.length;
  const planRun = (from: number, to: number) =>
    from >= 0 && to <= kindCount
      ? planRanking(space, [], maxSize, [createPartialView(orbit, from, to)])
      : undefined;
  for (let nextKind = 0; nextKind < kindCount;) {
    let [from, to] = [nextKind, nextKind + 1];
    while (planRun(from, to + 1)) to++;
    while (to === kindCount && planRun(from - 1, to)) from--;
    const plan = planRun(from, to);
    if (plan) yield plan;
    nextKind = to;
  }
}

/**
 * Yields projections of at most `maxSize` keys: groups of whole orbits first, then subsets of the
 * pieces of larger orbits. A move maps to a move in each, so its distances are lower bounds.
 */
export function* planProjections(space: StateSpace, maxSize: number): Generator<RankingPlan> {
  const largeOrbits = [];
  let plan: RankingPlan | undefined;
  for (const orbit of space.orbits) {
    const singlePlan = planRanking(space, [orbit], maxSize);
    if (!singlePlan) {
      largeOrbits.push(orbit);
      continue;
    }
    const mergedPlan = plan && planRanking(space, [...plan.orbits, orbit], maxSize);
    if (plan && !mergedPlan) yield plan;
    plan = mergedPlan ?? singlePlan;
  }
  if (plan) yield plan;
  for (const orbit of largeOrbits) yield* planPartialRankings(space, orbit, maxSize);
}
