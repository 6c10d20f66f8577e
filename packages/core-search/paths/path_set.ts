import { unpackRules } from "../encoding/unpack_rules.ts";
import { getKey } from "../model/call_rules.ts";
import { hasEqualContent } from "../model/equal_content.ts";
import type { Steps } from "../runtime/search.ts";
import type { Work } from "../runtime/search_context.ts";
import { ValueInterner } from "../storage/value_interner.ts";
import type { PathFinder } from "../strategies/path_finder.ts";
import { WeightedPass } from "../strategies/weighted_pass.ts";
import { countPaths } from "./count_paths.ts";
import { listPaths } from "./list_paths.ts";
import type { PathDistances } from "./path_distances.ts";
import { ShortestPathGraph } from "./shortest_path_graph.ts";
import { ShortestPathLayers } from "./shortest_path_layers.ts";
import { verifyMeeting } from "./verify_meeting.ts";
import { WeightedDistances } from "./weighted_distances.ts";

/** The shortest paths of a solved problem. Steps give undefined at a limit. */
export interface ShortestPaths<State> {
  readonly distance: number;
  /** Whether `countPaths` must come before `listPaths`, as it finds any cycle of cost 0. */
  readonly needsCount: boolean;
  countPaths(): Steps<bigint | undefined>;
  listPaths(): IteratorObject<State[], void, void>;
  /** Each state on any of the paths, one for each key. */
  listStates(): Steps<State[] | undefined>;
}

/** The paths of no moves in a problem without costs: each start that is a goal. */
function createEmptyPaths<State>(finder: PathFinder<State>): ShortestPaths<State> {
  const { problem, context } = finder;
  const rules = unpackRules(problem);
  const interner = new ValueInterner();
  const groups = [
    ...Map.groupBy(finder.getGoalStarts(), (state) =>
      interner.intern(getKey(rules, state)),
    ).values(),
  ];
  // States that only `key` merges are different paths.
  const isFirst = (state: State, index: number, group: State[]) =>
    index === 0 ||
    (!problem.packed && group.findIndex((other) => hasEqualContent(other, state)) === index);
  const paths = groups.flatMap((group) => group.filter(isFirst)).map((state) => [state]);
  function* toSteps<Result>(result: Result): Steps<Result> {
    yield context.progress;
    return result;
  }
  return {
    distance: 0,
    needsCount: false,
    countPaths: () => toSteps(BigInt(paths.length)),
    listPaths: () => paths.values(),
    listStates: () => toSteps(groups.map(([state]) => state)),
  };
}

/** Searches for all shortest paths. Returns undefined if there are none, or at a limit. */
export function* findShortestPaths<State>(
  finder: PathFinder<State>,
): Steps<ShortestPaths<State> | undefined> {
  const { context, starts } = finder;
  const route = yield* finder.findPath();
  if (!route || !(yield* verifyMeeting(route, context))) return undefined;
  const { distance } = route;
  const pass = finder.pass!;
  function* buildGraph(distances: PathDistances<State>): Work<ShortestPathGraph<State>> {
    return yield* new ShortestPathGraph(distances, starts, context).build();
  }
  if (pass instanceof WeightedPass) {
    const graph = yield* context.runWithBudget(buildGraph(new WeightedDistances(pass)));
    return (
      graph && {
        distance,
        needsCount: true,
        countPaths: () => context.runWithBudget(graph.countPaths()),
        listPaths: () => listPaths(graph.distances, starts, context),
        listStates: () => context.runWithBudget(graph.listStates()),
      }
    );
  }
  if (distance === 0) return createEmptyPaths(finder);
  const layers = new ShortestPathLayers(pass);
  yield* context.runWithBudget(layers.complete(context));
  if (context.reason) return undefined;
  return {
    distance,
    needsCount: false,
    countPaths: () => context.runWithBudget(countPaths(layers, starts, context)),
    listPaths: () => listPaths(layers, starts, context),
    *listStates() {
      const graph = yield* context.runWithBudget(buildGraph(layers));
      return graph && (yield* context.runWithBudget(graph.listStates()));
    },
  };
}
