import { isWeighted } from "../model/costs.ts";
import { InputError } from "../model/input_error.ts";
import type { PackedProblem, Problem } from "../model/problem.ts";
import type { Exploration, Progress } from "../model/results.ts";
import { hasStateHooks, type SearchOptions } from "../runtime/options.ts";
import { Search } from "../runtime/search.ts";
import { runExploration } from "../strategies/exploration.ts";
import { BitmapWorkerPool } from "./bitmap_worker_pool.ts";
import { exploreWords } from "./explore_words.ts";
import { getThreadLimit } from "./get_thread_limit.ts";
import { createJobSpecification } from "./job_specification.ts";
import { loadProblem, type ProblemSource } from "./problem_source.ts";

/** The options of {@linkcode exploreInThreads}. */
export interface ThreadOptions<State> extends SearchOptions<State> {
  /**
   * The maximum number of threads: by default one a core, up to 8. Each takes memory, so fewer
   * are used where `maxBytes` or the system's memory requires it.
   */
  threads?: number;
  /** Awaited every few milliseconds. */
  onProgress?(progress: Progress): unknown;
}

/** Returns the reason that an exploration is limited to one thread, if it is. */
function findThreadObstacle<State>(
  problem: Problem<State>,
  options: SearchOptions<State>,
): string | undefined {
  if (!problem?.packed) return "the problem is not packed into dense keys or words";
  if (isWeighted(problem)) return "the problem has costs";
  if (hasStateHooks(options)) return "states are observed in order, which takes one thread";
  if (options.context && problem.packed.words !== undefined) return "options.context is set";
  return undefined;
}

/**
 * `explore`, on several threads once a layer is large enough to gain. Only a packed problem without
 * costs can use more than one. The result does not depend on how many there are.
 *
 * @param source Where each thread imports the problem from.
 * @param options The options of `explore`, with `threads` and `onProgress`.
 * @returns The size of each complete layer, and a few states of the last.
 * @throws {InputError} If the problem or an option is invalid, or the threads load different problems.
 *
 * @example
 * ```ts
 * import { exploreInThreads } from "@breadthwise/core-search/node";
 * import assert from "node:assert/strict";
 *
 * const ring = `export default { start: 0, packed: { size: 9, encode: Number, decode: Number,
 *   children(key, out, at) { out[at] = (key + 1) % 9; return at + 1; } } }`;
 * const module = `data:text/javascript,${encodeURIComponent(ring)}`;
 * assert.equal((await exploreInThreads({ module }, { threads: 2 })).states, 9);
 * ```
 */
export async function exploreInThreads<State>(
  source: ProblemSource,
  { threads, onProgress, ...options }: ThreadOptions<State> = {},
): Promise<Exploration<State>> {
  const maxThreads = getThreadLimit(threads, "explore");
  const problem = await loadProblem<State>(source);
  const obstacle = findThreadObstacle(problem, options);
  if (obstacle && threads !== undefined && threads > 1)
    throw new InputError(`Cannot explore on ${threads} threads: ${obstacle}`);
  const createJob = () => createJobSpecification(source, problem);
  if (!obstacle && problem.packed?.words !== undefined)
    return await exploreWords(problem as PackedProblem<State>, options, {
      maxThreads,
      onProgress,
      createJob,
    });
  await using pool = new BitmapWorkerPool(maxThreads, createJob);
  return await new Search(runExploration(problem, options, pool)).finishAsync(onProgress);
}
