import { formatValue } from "@breadthwise/core-search";
import { areDistancesEqual, formatCount } from "@breadthwise/core-search/internal";
import type { MeetEvent } from "../format/events.ts";
import type { BasePassChecker } from "./base_pass_checker.ts";
import type { KeyedState } from "./keyed_state.ts";
import type { MarkedStates } from "./marked_states.ts";
import type { PassChecker } from "./pass_checker.ts";
import type { Rules } from "./rules.ts";
import type { SideState } from "./side_state.ts";
import { VerificationError } from "./verification_error.ts";

/** Formats the length of a path, to follow "has". */
export function formatPathLength(distance: number, isWeighted: boolean): string {
  return isWeighted ? `cost ${distance}` : formatCount(distance, "move");
}

/** Checks that a meet event joins a path of its `distance`, and returns the length of that path. */
export function checkMeeting(pass: BasePassChecker, event: MeetEvent, isWeighted: boolean): number {
  const { forward, backward, options } = pass;
  const getDepth = (side: MarkedStates, id: number) => {
    if (id < side.tail) return side.getDistance(id);
    throw new VerificationError("id", `There is no ${side.name} state ${id} for the meet event.`);
  };
  const forwardDepth = getDepth(forward, event.forward);
  const backwardDepth = event.backward === null ? 0 : getDepth(backward, event.backward);
  const key = forward.getKey(event.forward);
  if (event.backward === null) {
    if (options.rules && !forward.targetIds.has(event.forward))
      throw new VerificationError(
        "meeting",
        `The search claims a goal at ${forward.formatState(event.forward)}, which is not one.`,
      );
  } else if (key !== backward.getKey(event.backward) && (options.rules || !options.isKeyed)) {
    throw new VerificationError(
      "meeting",
      `The sides do not meet here: ${forward.formatState(event.forward)} and ${backward.formatState(event.backward)} are different states.`,
    );
  }
  const distance = forwardDepth + backwardDepth;
  if (areDistancesEqual(event.distance, distance)) return distance;
  throw new VerificationError(
    "meeting",
    `The path through this meeting has ${formatPathLength(distance, isWeighted)}, not ${event.distance}.`,
  );
}

/** Returns the shortest start-to-goal path among the states that `pass` has marked. */
export function findShortestMarkedPath(
  pass: BasePassChecker,
): { distance: number; reason: string } | undefined {
  const { forward, backward, crossing } = pass;
  const paths = [forward, backward].flatMap((side) => {
    let id: number | undefined;
    for (const targetId of side.targetIds)
      if (id === undefined || side.getDistance(targetId) < side.getDistance(id)) id = targetId;
    const reason =
      id === undefined ? "" : `${side.formatState(id)} is a ${side === forward ? "goal" : "start"}`;
    return id === undefined ? [] : [{ distance: side.getDistance(id), reason }];
  });
  if (crossing) {
    const reason = `${forward.formatState(crossing.forward)} is also ${backward.formatState(crossing.backward)}`;
    paths.push({ distance: crossing.distance, reason });
  }
  return paths.sort((a, b) => a.distance - b.distance)[0];
}

/** Returns the lowest id on `side` whose expansion may be incomplete. */
function getFirstUnexpandedId(pass: PassChecker, side: SideState): number {
  return pass.expansion?.side === side ? pass.expansion.id : side.head;
}

/** Returns the depth up to which `side` has marked every state. */
function getCompletedDepth(pass: PassChecker, side: SideState): number {
  const id = getFirstUnexpandedId(pass, side);
  return id < side.tail ? side.depths.get(id) : Infinity;
}

/**
 * Finds a move from the unexpanded forward frontier to a backward state at `backwardDepth` or less.
 */
function findMissedMove(
  pass: PassChecker,
  rules: Rules,
  backwardDepth: number,
): [KeyedState, KeyedState] | undefined {
  const { forward, backward, expansion } = pass;
  const forwardDepth = getCompletedDepth(pass, forward);
  for (
    let id = getFirstUnexpandedId(pass, forward);
    id < forward.tail && forward.depths.get(id) === forwardDepth;
    id++
  ) {
    const from = id < forward.head ? expansion!.keyedState : forward.getQueuedState(id);
    for (const to of rules.getNeighbors("forward", from)) {
      const backwardId = backward.getId(to.key);
      if (backwardId !== undefined && backward.depths.get(backwardId) <= backwardDepth)
        return [from, to];
    }
  }
  return undefined;
}

/**
 * Checks that no path is shorter than `distance`. Sides that are complete to depths a and b cover
 * every path of at most a + b moves, which proves a distance of a + b + 1. A distance of a + b + 2
 * requires the rules. Returns false if it could be neither proved nor refuted.
 */
export function checkShortest(pass: PassChecker, distance: number, line: number): boolean {
  if (distance === 0) return true;
  const { forward, backward, options, minSkippedEstimate } = pass;
  const createError = (reason: string) =>
    new VerificationError(
      "not-shortest",
      `The search reports ${formatCount(distance, "move")}, but ${reason}`,
      line,
    );
  const markedPath = findShortestMarkedPath(pass);
  if (markedPath && markedPath.distance < distance)
    throw createError(
      `${markedPath.reason}, which makes a path of ${formatCount(markedPath.distance, "move")}.`,
    );
  if (Math.ceil(minSkippedEstimate) < distance)
    throw createError(
      `it skipped a state that may lie on a path of ${formatCount(Math.ceil(minSkippedEstimate), "move")}.`,
    );
  pass.checkRoots(forward);
  if (options.strategy !== "bidirectional") return true;
  pass.checkRoots(backward);
  const backwardDepth = backward.tail > 0 ? getCompletedDepth(pass, backward) : 0;
  if (distance <= getCompletedDepth(pass, forward) + backwardDepth + 1) return true;
  if (!options.rules) return false;
  const missedMove = findMissedMove(pass, options.rules, backwardDepth);
  if (!missedMove) return true;
  const [from, to] = missedMove.map(({ state }) => formatValue(state));
  throw createError(
    `the move from ${from} to ${to} joins the sides in ${formatCount(distance - 1, "move")}. It stopped with a layer half expanded on each side: alternate sides layer by layer, not state by state.`,
  );
}

/** Checks that a side's queue is exhausted, so that it has marked every reachable state. */
export function checkExhausted(pass: PassChecker, claim: string): void {
  const { forward, backward, options } = pass;
  const sides = options.strategy === "bidirectional" ? [forward, backward] : [forward];
  const exhaustedSides = sides.filter((side) => side.head === side.tail);
  const side = exhaustedSides.find(({ tail }) => tail > 0) ?? exhaustedSides[0];
  const isUnverifiedEmptySide =
    side?.tail === 0 && !options.rules && forward.head + backward.head > 0;
  if (!side || isUnverifiedEmptySide) {
    const pendingSide = sides.find(({ head, tail }) => head < tail)!;
    throw new VerificationError(
      "answer",
      `The search reports that ${claim}, but ${pendingSide.formatState(pendingSide.head)} is still in the queue.`,
    );
  }
  pass.closeExpansion();
  pass.checkRoots(side);
}
