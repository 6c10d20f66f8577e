import type { SearchContext } from "../runtime/search_context.ts";
import { NONE } from "../storage/marked_map.ts";
import { MoveFilter } from "./move_filter.ts";
import type { PathDistances } from "./path_distances.ts";

/** The limits are checked after each this many steps of the depth-first search. */
const STEPS_PER_CHECK = 64;

/** The moves from one state of the current path that may be on a shortest path. */
interface Frame<State> {
  readonly moves: readonly { id: number; state: State; distance: number }[];
  /** The index of the move that the current path takes. */
  index: number;
  /** The number of paths that had been listed when the frame was entered. */
  readonly firstPathIndex: number;
}

/**
 * Lists the shortest paths, by depth-first search. `distances` must allow no cycle. A state that leads
 * to no goal is expanded once at most. Throws a `SearchStoppedError` at the context's timeout or signal.
 */
export function* listPaths<State>(
  distances: PathDistances<State>,
  starts: readonly State[],
  context: SearchContext,
): Generator<State[], void, void> {
  const { store, expander } = distances.space;
  const filter = new MoveFilter(distances);
  const isDeadEnd = new Uint8Array(store.queue.count);
  let pathCount = 0;
  const createFrame = (parentDistance?: number): Frame<State> => ({
    moves: filter.select(parentDistance).map((index) => ({
      id: filter.ids[index],
      state: expander.getBatchState(index),
      distance: filter.getDistance(index, parentDistance),
    })),
    index: -1,
    firstPathIndex: pathCount,
  });
  expander.load(starts, NONE);
  const stack = [createFrame()];
  for (let step = 1; stack.length > 0; step++) {
    if (step % STEPS_PER_CHECK === 0) context.throwIfInterrupted("list the shortest paths");
    const frame = stack.at(-1)!;
    if (++frame.index === frame.moves.length) {
      stack.pop();
      const parent = stack.at(-1);
      if (parent && pathCount === frame.firstPathIndex)
        isDeadEnd[parent.moves[parent.index].id] = 1;
      continue;
    }
    const { id, state, distance } = frame.moves[frame.index];
    if (isDeadEnd[id]) continue;
    if (distances.isGoal(id, state, distance)) {
      pathCount++;
      yield stack.map(({ moves, index }) => moves[index].state);
    } else if (distances.canContinue(distance)) {
      expander.expandState(id, state, false);
      stack.push(createFrame(distance));
    }
  }
}
