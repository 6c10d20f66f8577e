import { formatValue } from "./format_value.ts";
import { InputError } from "./input_error.ts";

/** Describes a move from `state` to `neighbor` that the rules do not give in the other direction. */
export function describeMissingEdge(
  state: unknown,
  neighbor: unknown,
  { hasParents, isParent }: { hasParents: boolean; isParent: boolean },
): string {
  const [stateText, neighborText] = [formatValue(state), formatValue(neighbor)];
  if (!hasParents)
    return `reversible is true, but the move from ${stateText} to ${neighborText} cannot be undone`;
  return isParent
    ? `${neighborText} is among the parents of ${stateText}, but does not have it as a child`
    : `${neighborText} is a child of ${stateText}, but its parents leave that state out`;
}

/** Describes an edge of a reversible problem whose reverse has another cost. */
export function describeUnequalCosts(
  state: unknown,
  neighbor: unknown,
  cost: number,
  reverseCost: number,
): string {
  return `reversible is true, but the edge from ${formatValue(state)} to ${formatValue(neighbor)} costs ${cost} and its reverse costs ${reverseCost}. For such costs, give children and cost in place of edges`;
}

/** Creates the error for a path with a move that `children` does not give. */
export function createIllegalMoveError(from: unknown, to: unknown): InputError {
  return new InputError(
    `Cannot return the path: ${formatValue(to)} is not a child of ${formatValue(from)}. Check that parents or reversible mirrors children, that key merges only states that behave alike, and that children always gives the same states`,
  );
}

/** Creates the error for a count of paths that has no end. */
export function createZeroCostCycleError(state: unknown): InputError {
  return new InputError(
    `Cannot count or list the shortest paths: ${formatValue(state)} is on a shortest path and on a cycle of cost 0, so there are infinitely many. Give a move of that cycle a positive cost`,
  );
}

/** A rule has changed a state, so the problem's own objects can no longer be trusted. */
export class MutationError extends InputError {}

/** Creates the error for a state whose key was `oldKey` and is now `newKey`. */
export function createMutationError(oldKey: unknown, newKey: unknown, hasKey: boolean): InputError {
  return new MutationError(
    `Cannot search: ${hasKey ? "the key of a state" : "a state"} changed from ${formatValue(oldKey)} to ${formatValue(newKey)}. children must not mutate its argument or reuse an object: make a copy for each child, including each nested part that differs`,
  );
}
