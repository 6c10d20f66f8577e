import { extname } from "node:path";
import type { Observer } from "../model/observer.ts";
import type { PackedProblem, WordPacking } from "../model/problem.ts";
import type { Exploration, Progress } from "../model/results.ts";
import { getStarts } from "../model/validate_problem.ts";
import type { SearchContext } from "../runtime/search_context.ts";
import { createLayerSummary } from "../strategies/traversal.ts";
import type { JobSpecification } from "./job_specification.ts";
import { HashedSpace } from "./partitioned/hashed_space.ts";
import { createSharedPages, MemoryStore, type SharedPages } from "./partitioned/memory_store.ts";
import { catchStop, isReversible, PartitionedSearch } from "./partitioned/partitioned_bfs.ts";
import { createWordRules } from "./partitioned/record_rules.ts";
import { planResources } from "./partitioned/resources.ts";
import { ThreadExecutor } from "./partitioned/thread_executor.ts";

/** The `workerData` of partition_worker.ts. */
export interface PartitionWorkerData {
  readonly job: JobSpecification;
  readonly pages: SharedPages;
}

interface PartitionedOptions<State> {
  readonly context: SearchContext;
  readonly maxThreads: number;
  readonly observer: Observer<State> | undefined;
  /** The result of a search of the first layers, which the observer has already seen. */
  readonly firstLayers: Exploration<State>;
  readonly onProgress: ((progress: Progress) => unknown) | undefined;
  createJob(): JobSpecification;
}

/** Creates the key space of a problem that is packed into words. */
export function createMemorySpace<State>(
  problem: PackedProblem<State>,
  store: MemoryStore,
): HashedSpace<State> {
  return new HashedSpace(createWordRules(problem, problem.packed as WordPacking<State>), store);
}

/** Explores a problem that is packed into words by partitions, in shared memory. */
export async function explorePartitioned<State>(
  problem: PackedProblem<State>,
  { context, maxThreads, observer, firstLayers, onProgress, createJob }: PartitionedOptions<State>,
): Promise<Exploration<State>> {
  const { layers } = firstLayers;
  let { farthest } = firstLayers;
  try {
    const resources = planResources(context.maxBytes, maxThreads, { usesMemoryStore: true })!;
    const pages = createSharedPages(resources.storeBytes);
    const store = new MemoryStore(pages);
    const space = createMemorySpace(problem, store);
    const url = new URL(`./partition_worker${extname(import.meta.filename)}`, import.meta.url);
    const createWorkerData = (): PartitionWorkerData => ({ job: createJob(), pages });
    const { threadCount } = resources;
    await using executor =
      threadCount > 1
        ? new ThreadExecutor({ threadCount, runner: space, url, createWorkerData })
        : undefined;
    await new PartitionedSearch({
      space,
      store,
      executor,
      context,
      resources,
      maxStoredBytes: Infinity,
      isReversible: isReversible(problem),
      onLayer(side, depth, { size, samples }) {
        if (depth < layers.length) return;
        layers.push(size);
        farthest = samples.map((key) => space.decode(key));
        observer?.layerComplete?.(side, depth, size);
      },
      onProgress: () => onProgress?.(context.progress),
    }).explore(getStarts(problem));
  } catch (error) {
    catchStop(error, context);
  }
  context.marked = Math.max(context.marked, firstLayers.stats.marked);
  return { ...createLayerSummary(context, layers), farthest };
}
