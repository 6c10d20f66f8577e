// The proof of an answer with costs. It does not depend on the order of the dequeues.
//
// On a shortest path, take the first state that the forward side has not expanded at its true
// distance. That state is queued or was skipped, at that distance, and likewise from the goal. So the
// path either crosses a state that both sides know, or costs at least the two frontiers' minima.
import { findShortestMarkedPath } from "./answer_checks.ts";
import { isShorter } from "./is_shorter.ts";
import { VerificationError } from "./verification_error.ts";
import type { WeightedPassChecker } from "./weighted_pass_checker.ts";
import type { WeightedSideState } from "./weighted_side_state.ts";

/** Checks that no skipped child can lie on a path shorter than `distance`. */
function checkSkippedChildren(
  pass: WeightedPassChecker,
  sides: readonly WeightedSideState[],
  distance: number,
): void {
  const frontierMinima = sides.map(({ name, minEstimate }) =>
    pass.skippedChildren[name].reduce((min, { estimate }) => Math.min(min, estimate), minEstimate),
  );
  for (const [index, { name }] of sides.entries()) {
    const opposite = sides[1 - index] as WeightedSideState | undefined;
    for (const { key, estimate, line, describe } of pass.skippedChildren[name]) {
      const oppositeId = opposite?.getId(key);
      const minRemainder = Math.min(
        frontierMinima[1 - index] ?? 0,
        oppositeId === undefined ? Infinity : opposite!.getDistance(oppositeId),
      );
      if (!isShorter(estimate + minRemainder, distance)) continue;
      const effect =
        distance === Infinity
          ? "A search that skips a move can miss a state."
          : `It may lie on a path of cost ${estimate + minRemainder}, below the answer of ${distance}.`;
      throw new VerificationError("skipped-child", `${describe()} ${effect}`, line);
    }
  }
}

/**
 * Checks that no unexpanded state can lie on a path shorter than `distance`. With `Infinity`, that
 * means that a side is exhausted. `line` is that of the end event.
 */
export function checkFrontiers(
  pass: WeightedPassChecker,
  distance: number,
  line: number,
  createError: (reason: string) => VerificationError,
): void {
  const { forward, backward, options } = pass;
  // The order of A* cannot be checked without `lowerBound`.
  if (options.strategy === "a-star" && !options.rules) return;
  const sides = options.strategy === "bidirectional" ? [forward, backward] : [forward];
  for (const side of sides) pass.checkRoots(side);
  if (!isShorter(pass.provedLowerBound, distance)) return;
  const queueMinimum = sides.reduce((sum, { minEstimate }) => sum + minEstimate, 0);
  if (isShorter(queueMinimum, distance)) {
    const measure =
      options.strategy === "a-star" ? "with a distance plus lower bound of" : "at distance";
    const describeQueue = (side: WeightedSideState) =>
      `${side.formatState(side.minQueuedId!)} is still in the queue, ${measure} ${side.minEstimate}`;
    throw createError(sides.map(describeQueue).join(", and "));
  }
  pass.closeExpansion(line);
  checkSkippedChildren(pass, sides, distance);
}

/** Checks that no path is shorter than that of `meeting`. `line` is that of the end event. */
export function checkCheapest(
  pass: WeightedPassChecker,
  meeting: { readonly distance: number; readonly line: number },
  line: number,
): void {
  const { distance } = meeting;
  if (distance === 0) return;
  const createError = (reason: string) =>
    new VerificationError(
      "not-shortest",
      `The search reports distance ${distance}, but ${reason}.`,
      meeting.line,
    );
  const markedPath = findShortestMarkedPath(pass);
  if (markedPath && isShorter(markedPath.distance, distance))
    throw createError(`${markedPath.reason}, which makes a path of cost ${markedPath.distance}`);
  checkFrontiers(pass, distance, line, (reason) =>
    createError(`${reason}, so a cheaper path may exist`),
  );
}
