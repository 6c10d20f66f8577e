import type { PackedProblem } from "../model/problem.ts";
import type { Exploration, Progress } from "../model/results.ts";
import type { SearchOptions } from "../runtime/options.ts";
import { Search } from "../runtime/search.ts";
import { SearchContext } from "../runtime/search_context.ts";
import { runExploration } from "../strategies/exploration.ts";
import type { JobSpecification } from "./job_specification.ts";

/** Up to this many states, the queue is faster than partitions. */
const MAX_QUEUED_STATE_COUNT = 2 ** 20;
/** Each partitioned layer has a fixed cost, and with one-way moves it reads all earlier ones. */
const MAX_REVERSIBLE_DEPTH = 256;
const MAX_ONE_WAY_DEPTH = 32;
const MIN_PARTITIONED_BYTES = 2 ** 27;

interface WordOptions {
  readonly maxThreads: number;
  readonly onProgress: ((progress: Progress) => unknown) | undefined;
  createJob(): JobSpecification;
}

/**
 * Explores a problem that is packed into words: with the queue and, if its first layers show that it
 * is wide, again by partitions. That choice does not depend on the threads, so neither does the result.
 */
export async function exploreWords<State>(
  problem: PackedProblem<State>,
  options: SearchOptions<State>,
  wordOptions: WordOptions,
): Promise<Exploration<State>> {
  const { observer } = options;
  const [queueContext, context] = [SearchContext.from(options), SearchContext.from(options)];
  const maxDepth = problem.reversible ? MAX_REVERSIBLE_DEPTH : MAX_ONE_WAY_DEPTH;
  let isWide = false;
  const queueOptions: SearchOptions<State> = {
    ...options,
    context: queueContext,
    observer: {
      start: (pass) => observer?.start?.(pass),
      layerComplete(side, depth, size) {
        observer?.layerComplete?.(side, depth, size);
        isWide =
          queueContext.marked > MAX_QUEUED_STATE_COUNT &&
          depth <= maxDepth &&
          depth < context.maxDepth &&
          context.maxBytes >= MIN_PARTITIONED_BYTES;
        if (isWide) queueContext.stop("aborted");
      },
    },
  };
  const search = new Search(runExploration(problem, queueOptions));
  const firstLayers = await search.finishAsync(wordOptions.onProgress);
  if (!isWide) return firstLayers;
  const { explorePartitioned } = await import("./explore_partitioned.ts");
  return await explorePartitioned(problem, { ...wordOptions, context, observer, firstLayers });
}
