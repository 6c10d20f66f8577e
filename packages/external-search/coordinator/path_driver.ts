// One-way and bidirectional breadth-first search over stored layers.
import {
  formatValue,
  InputError,
  type PathResult,
  shortestPath,
  type SideName,
} from "@breadthwise/core-search";
import {
  getGoals,
  getStarts,
  hasParents,
  type Key,
  type PartitionedSearch,
  selectStrategy,
  type Target,
} from "@breadthwise/core-search/partitioned";
import { replayPath, traceKeys } from "./recover_path.ts";
import type { Driver, Finding, Session } from "./run_search.ts";

/** The states that are searched forward to confirm that a backward side was rightly exhausted. */
const CONFIRMATION_STATE_COUNT = 4096;

const UNREACHABLE: Finding = { status: "unreachable", keys: [] };

/** Returns the path through `match`, a key of the next layer of `side` and of the other side's last. */
async function findPathKeys<State>(
  session: Session<State>,
  search: PartitionedSearch<State>,
  side: SideName,
  match: Key,
): Promise<Finding> {
  const traceSide = (name: SideName) =>
    traceKeys(
      session,
      search,
      name,
      search.layers[name].slice(0, name === side ? undefined : -1),
      match,
    );
  const keys = [...(await traceSide("forward")).reverse(), match, ...(await traceSide("backward"))];
  return { status: "solved", keys };
}

async function searchOneWay<State>(
  session: Session<State>,
  search: PartitionedSearch<State>,
): Promise<Finding> {
  const goals = getGoals(session.problem);
  const target: Target = goals ? { opposite: await search.storeGoals(goals) } : { testsGoal: true };
  for (;;) {
    const { size, match } = await search.addLayer("forward", getStarts(session.problem), target);
    if (match) return await findPathKeys(session, search, "forward", match);
    if (size === 0) return UNREACHABLE;
  }
}

/** The roots, then the starts' children, since no move need lead back to a start; then the smaller frontier. */
function selectSide<State>({ layers: { forward, backward } }: PartitionedSearch<State>): SideName {
  if (forward.length > 0 && backward.length === 0) return "backward";
  return forward.length < 2 || forward.at(-1)!.size <= backward.at(-1)!.size
    ? "forward"
    : "backward";
}

/** A goal that wrongly has no moves back ends the backward side before an audit sees a move into it. */
function confirmUnreachable<State>({ problem, context }: Session<State>): void {
  const result = shortestPath(problem, {
    strategy: "one-way",
    context: context.fork({ maxStates: CONFIRMATION_STATE_COUNT }),
  });
  if (result.status !== "solved") return;
  throw new InputError(
    `Cannot search: children leads from a start to ${formatValue(result.path.at(-1))}, but no moves lead back. Check that parents or reversible mirrors children, also at a goal`,
  );
}

async function searchBothWays<State>(
  session: Session<State>,
  search: PartitionedSearch<State>,
): Promise<Finding> {
  const roots = { forward: getStarts(session.problem), backward: getGoals(session.problem)! };
  for (;;) {
    const side = selectSide(search);
    const opposite = search.layers[side === "forward" ? "backward" : "forward"].at(-1);
    const { size, match } = await search.addLayer(side, roots[side], { opposite });
    if (match) return await findPathKeys(session, search, side, match);
    if (size > 0) continue;
    if (side === "backward") confirmUnreachable(session);
    return UNREACHABLE;
  }
}

/** Creates the driver that finds a shortest path. */
export function createPathDriver<State>(): Driver<State, PathResult<State>> {
  return {
    mode: "path",
    selectStrategy(problem, strategy) {
      const hasGoals = getGoals(problem) !== undefined;
      selectStrategy(problem, strategy, hasGoals);
      return strategy !== "one-way" && hasGoals && hasParents(problem)
        ? "bidirectional"
        : "one-way";
    },
    async run(session, search) {
      if (getGoals(session.problem)?.length === 0) return UNREACHABLE;
      return await (session.strategy === "one-way" ? searchOneWay : searchBothWays)(
        session,
        search,
      );
    },
    createResult(session, { status, keys }) {
      if (status !== "solved") return { status: "unreachable", stats: session.context.stats };
      return {
        status,
        distance: keys.length - 1,
        ...replayPath(session, keys),
        stats: session.context.stats,
      };
    },
    createStoppedResult({ context: { depth, stats, stopCause, depthLimitReason } }) {
      const hasTestedRoots = depth > 0 || stopCause!.reason === depthLimitReason;
      return { status: "stopped", ...stopCause!, atLeast: hasTestedRoots ? depth + 1 : 0, stats };
    },
  };
}
