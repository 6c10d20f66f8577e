import type { Closest } from "../model/results.ts";
import type { Steps } from "../runtime/search.ts";
import { SearchContext } from "../runtime/search_context.ts";
import { NONE } from "../storage/marked_map.ts";
import type { PathFinder } from "../strategies/path_finder.ts";
import { buildPath } from "./build_path.ts";

/** The memory that the path may take beyond `maxBytes`, which the search may have used up. */
const EXTRA_PATH_BYTES = 2 ** 26;

/**
 * Builds the path to the closest state of a search that has ended, also after a timeout or an abort.
 * Returns undefined if no state was reached, or if the path does not fit in memory.
 */
export function* buildClosest<State>({
  closest,
  pass,
  context,
}: PathFinder<State>): Steps<Closest<State> | undefined> {
  if (!closest || closest.id === NONE) return undefined;
  const route = pass!.getRouteTo(closest.id, closest.distance);
  const maxBytes = Math.max(context.maxBytes, route.space.store.byteLength) + EXTRA_PATH_BYTES;
  const pathContext = SearchContext.from({ maxBytes });
  const { marked, expanded, depth } = context.progress;
  Object.assign(pathContext, { marked, expanded, depth });
  const built = yield* buildPath(route, pathContext);
  return built && { state: built.path.at(-1)!, distance: route.distance, ...built };
}
