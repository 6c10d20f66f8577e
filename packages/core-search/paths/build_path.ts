import { getTolerance, hasEdges, isWeighted } from "../model/costs.ts";
import { getMoveLabel } from "../model/edges.ts";
import { InputError } from "../model/input_error.ts";
import type { Solved } from "../model/results.ts";
import type { Steps } from "../runtime/search.ts";
import type { SearchContext } from "../runtime/search_context.ts";
import { SizeEstimator } from "../storage/size_estimator.ts";
import type { Route } from "../strategies/pass.ts";
import { followPath } from "./follow_path.ts";

/** A long path is built this many moves at a time, with a pause and a check of the limits between. */
const PATH_CHUNK_LENGTH = 1024;
/** The bytes of a step's id, and of the spare capacity in the result's arrays. */
const STEP_BYTES = 16;

/** Returns the ids from the start to the goal. */
function* getPathIds<State>(
  { forwardId, backwardId, moveCount, getParent }: Route<State>,
  context: SearchContext,
): Steps<number[]> {
  const ids = new Array<number>(moveCount + 1);
  let step = moveCount;
  for (let id = backwardId; id >= 0 && (id = getParent(id, true)) >= 0;) step--;
  for (let index = step, id = backwardId; index < moveCount;)
    ids[++index] = id = getParent(id, true);
  for (let id = forwardId; step >= 0; id = getParent(id, false)) {
    ids[step--] = id;
    if (step % (16 * PATH_CHUNK_LENGTH) === 0 && step > 0) yield context.progress;
  }
  return ids;
}

/** Estimates the heap for a whole path, with as much again for garbage, from the end of its first chunk. */
function estimatePathBytes(
  moveCount: number,
  path: readonly unknown[],
  moves: readonly string[] = [],
): number {
  const estimator = new SizeEstimator();
  estimator.estimateBytes(path.at(-2));
  const stateBytes = estimator.estimateBytes(path.at(-1));
  return 2 * moveCount * (STEP_BYTES + stateBytes + estimator.estimateBytes(moves.at(-1)));
}

/** Throws an `InputError` unless `cost`, the sum along a route, is its distance. Each move may add a rounding error. */
function assertRouteCost<State>({ distance, moveCount }: Route<State>, cost: number): void {
  const tolerance = Math.max(getTolerance(distance), Number.EPSILON * distance);
  if (Math.abs(cost - distance) <= moveCount * tolerance) return;
  throw new InputError(
    `Cannot return the path: its moves cost ${cost}, but the search found ${distance}. Check that a move always has the same cost, that reversible edges cost the same both ways, and that lowerBound is never too high`,
  );
}

/** Builds the states of a route, with the labels of its moves. Returns undefined at a limit. */
export function* buildPath<State>(
  route: Route<State>,
  context: SearchContext,
): Steps<Pick<Solved<State>, "path" | "moves"> | undefined> {
  const { space, moveCount } = route;
  const { problem, store, expander } = space;
  if (
    moveCount > PATH_CHUNK_LENGTH &&
    !context.checkMemory(store.byteLength + STEP_BYTES * moveCount)
  )
    return undefined;
  const ids = yield* getPathIds(route, context);
  expander.pruner = undefined;
  context.usesHeap = true;
  const path = [expander.getState(ids[0])];
  const moves: string[] | undefined = problem.label || hasEdges(problem) ? [] : undefined;
  let hasLabel = problem.label !== undefined || moveCount === 0;
  let cost = 0;
  const edgeLabels: (string | undefined)[] = [];
  const addEdge = (index: number) => {
    cost += expander.batch.costs[index];
    edgeLabels.push(expander.batch.labels?.[index]);
  };
  const onMove = isWeighted(problem) ? addEdge : undefined;
  for (let from = 0; from === 0 || from < moveCount; from += PATH_CHUNK_LENGTH) {
    if (from === PATH_CHUNK_LENGTH) {
      const pathBytes = estimatePathBytes(moveCount, path, moves);
      if (!context.checkMemory(store.byteLength + pathBytes)) return undefined;
      // Allocating once avoids the garbage of growing by steps.
      path.length = moveCount + 1;
      if (moves) moves.length = moveCount;
    }
    if (from > 0) {
      if (!context.checkInterrupts()) return undefined;
      yield context.progress;
    }
    edgeLabels.length = 0;
    const states = followPath(
      space,
      ids.slice(from, from + PATH_CHUNK_LENGTH + 1),
      path[from],
      onMove,
    );
    for (let index = 1; index < states.length; index++) {
      path[from + index] = states[index];
      if (!moves) continue;
      const label = getMoveLabel(
        problem,
        states[index - 1],
        states[index],
        onMove && edgeLabels[index - 1],
      );
      hasLabel ||= label !== undefined;
      moves[from + index - 1] = label ?? "";
    }
  }
  if (onMove) assertRouteCost(route, cost);
  return moves && hasLabel ? { path, moves } : { path };
}
