import {
  formatValue,
  InputError,
  type PlainProblem,
  type SideName,
  type Solved,
} from "@breadthwise/core-search";
import { unpackRules } from "@breadthwise/core-search/internal";
import {
  createIllegalMoveError,
  getLabel,
  getStarts,
  hasParents,
  type Key,
  type Layer,
  listNeighbors,
  type PartitionedSearch,
} from "@breadthwise/core-search/partitioned";
import type { Session } from "./run_search.ts";

/** Returns one key of each of `layers`, from the last to the first, that leads from `key` to a root of `side`. */
export async function traceKeys<State>(
  { problem, space, context }: Session<State>,
  search: PartitionedSearch<State>,
  side: SideName,
  layers: readonly Layer[],
  key: Key,
): Promise<Key[]> {
  const isForward = side === "forward";
  const keys: Key[] = [];
  for (const layer of layers.toReversed()) {
    context.throwIfInterrupted("recover the path");
    const candidates = !isForward || hasParents(problem) ? space.listNeighbors(key, isForward) : [];
    const previousKey =
      candidates
        .values()
        .map((candidate) => space.findKey(layer.files, candidate))
        .find(Boolean) ?? (isForward ? await search.findParent(layer, key) : undefined);
    if (!previousKey) {
      throw new InputError(
        `Cannot return the path: no move joins ${formatValue(space.decode(key))} to the layer before it. Check that parents or reversible mirrors children, and that children always gives the same states`,
      );
    }
    keys.push((key = previousKey));
  }
  return keys;
}

/** Follows `keys` from the real start by calling `children`, which checks each move and gives the rules' own objects. */
export function replayPath<State>(
  { problem, space }: Session<State>,
  keys: readonly Key[],
): Pick<Solved<State>, "path" | "moves"> {
  const rules = unpackRules(problem) as PlainProblem<State>;
  const path: State[] = [];
  for (const key of keys) {
    const candidates =
      path.length === 0 ? getStarts(problem) : listNeighbors(rules, path.at(-1)!, false);
    const index = candidates.findIndex(
      (state) => space.compare(space.rules.encode(state), key) === 0,
    );
    if (index < 0) throw createIllegalMoveError(path.at(-1), space.decode(key));
    path.push(candidates[index]);
  }
  if (!problem.label) return { path };
  return { path, moves: path.slice(1).map((state, step) => getLabel(problem, path[step], state)) };
}
