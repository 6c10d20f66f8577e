// Checks of a result's `path` and `moves` against the rules.
import { formatValue } from "@breadthwise/core-search";
import { areDistancesEqual, formatCount } from "@breadthwise/core-search/internal";
import { toCanonicalJson } from "../values/canonical_json.ts";
import { isSameValue } from "../values/is_same_value.ts";
import { CandidateStates } from "./candidate_states.ts";
import type { KeyedState } from "./keyed_state.ts";
import { getList, type Result } from "./result_checks.ts";
import type { Rules } from "./rules.ts";
import { VerificationError } from "./verification_error.ts";

/** A state that a prefix of the path may end at, with the cost of that prefix. */
interface PathEnd {
  readonly keyedState: KeyedState;
  readonly cost: number;
}

function createError(message: string): VerificationError {
  return new VerificationError("answer", message);
}

/** Keeps the cheapest of the ends that are one state. */
function removeDuplicates(ends: PathEnd[]): PathEnd[] {
  if (ends.length < 2) return ends;
  const getIdentity = ({ keyedState: { key, state } }: PathEnd) =>
    `${key} ${toCanonicalJson(state)}`;
  const sortedEnds = ends.toSorted((a, b) => a.cost - b.cost);
  return Array.from(Map.groupBy(sortedEnds, getIdentity).values(), ([first]) => first);
}

/** Follows `path` and `moves` from the starts. Several states may match one step, so it follows all of them. */
function followPath(
  rules: Rules,
  name: string,
  path: readonly unknown[] | undefined,
  moves: readonly unknown[] | undefined,
): PathEnd[] {
  const moveCount = path ? path.length - 1 : moves!.length;
  const selectMatches = <State extends KeyedState>(states: readonly State[], step: number) =>
    path ? new CandidateStates(rules, states).filter(path[step]) : states;
  let ends = selectMatches(rules.roots.forward, 0).map((keyedState) => ({ keyedState, cost: 0 }));
  if (path && ends.length === 0)
    throw createError(`In the result's ${name}, ${formatValue(path[0])} is not a start.`);
  for (let step = 1; step <= moveCount; step++) {
    const steps = ends.flatMap(({ keyedState: from, cost }) =>
      selectMatches(rules.getEdges("forward", from), step).map((edge) => ({ from, edge, cost })),
    );
    if (path && steps.length === 0)
      throw createError(
        `In the result's ${name}, ${formatValue(path[step])} is not a child of ${formatValue(path[step - 1])}.`,
      );
    const labelledSteps = moves
      ? steps.filter(({ from, edge }) => isSameValue(moves[step - 1], rules.getLabel(from, edge)))
      : steps;
    if (labelledSteps.length === 0) {
      const cause = path
        ? `the rules label it ${formatValue(rules.getLabel(steps[0].from, steps[0].edge))}`
        : "the rules have no such move there";
      throw createError(
        `The result's move ${step} is ${formatValue(moves![step - 1])}, but ${cause}.`,
      );
    }
    ends = removeDuplicates(
      labelledSteps.map(({ edge, cost }) => ({ keyedState: edge, cost: cost + edge.cost })),
    );
  }
  return ends;
}

/** Checks that one of `ends` costs `distance`. A sum in another order may round differently at each move. */
function checkCost(name: string, ends: PathEnd[], moveCount: number, distance: number): void {
  const isMatch = ({ cost }: PathEnd) =>
    areDistancesEqual(cost, distance) ||
    (!(Number.isSafeInteger(cost) && Number.isSafeInteger(distance)) &&
      Math.abs(cost - distance) <= moveCount * Number.EPSILON * distance);
  if (ends.some(isMatch)) return;
  throw createError(`The result's ${name} costs ${ends[0].cost}, but its distance is ${distance}.`);
}

/** Checks that `path`, if there is one, has one state more than `moves` has moves. */
export function checkMoveCount(result: Result): void {
  const [path, moves] = [getList(result, "path"), getList(result, "moves")];
  if (path?.length === 0) throw createError("The result's path has no states.");
  if (!path || !moves || moves.length === path.length - 1) return;
  throw createError(
    `The result has ${formatCount(moves.length, "move")}, but its path has ${formatCount(path.length, "state")}.`,
  );
}

/** Checks that `path` and `moves` lead from a start to a goal at a cost of `distance`. */
export function checkPath(rules: Rules, result: Result, distance: number): void {
  const path = getList(result, "path");
  const moves = rules.hasLabel ? getList(result, "moves") : undefined;
  if (!path && !moves) return;
  const ends = followPath(rules, "path", path, moves);
  const goalEnds = ends.filter(({ keyedState }) => rules.isTarget("forward", keyedState));
  if (goalEnds.length === 0)
    throw createError(
      `The result's path ends at ${formatValue(ends[0].keyedState.state)}, which is not a goal.`,
    );
  checkCost("path", goalEnds, (path ?? moves)!.length, distance);
}

/** Checks that `closest` has a legal path to its `state` at its `distance`. A field of another shape is the user's own. */
export function checkClosest(rules: Rules, result: Result): void {
  const closest = Object(result.closest) as Result;
  const { path, distance, state } = closest;
  if (!Array.isArray(path) || typeof distance !== "number" || !("state" in closest)) return;
  checkMoveCount(closest);
  const moves = rules.hasLabel ? getList(closest, "moves") : undefined;
  checkCost("closest.path", followPath(rules, "closest.path", path, moves), path.length, distance);
  if (isSameValue(state, path.at(-1))) return;
  throw createError(
    `The result's closest.state is ${formatValue(state)}, but its path ends at ${formatValue(path.at(-1))}.`,
  );
}
