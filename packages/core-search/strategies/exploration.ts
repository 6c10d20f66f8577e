import { isWeighted } from "../model/costs.ts";
import { AllocationError } from "../model/memory.ts";
import type { DensePacking, Problem } from "../model/problem.ts";
import type { Exploration } from "../model/results.ts";
import { getStarts } from "../model/validate_problem.ts";
import { hasStateHooks, type SearchOptions } from "../runtime/options.ts";
import type { Steps } from "../runtime/search.ts";
import type { SearchContext } from "../runtime/search_context.ts";
import type { Range } from "../storage/queue.ts";
import { BitmapSearch, getBitmapBytes, type WorkerPool } from "./bitmap_bfs.ts";
import { createLayerSummary, createTraversalContext, Traversal } from "./traversal.ts";
import { WeightedTraversal } from "./weighted_traversal.ts";

const FARTHEST_STATE_COUNT = 5;

function* exploreWithQueue<State>(
  problem: Problem<State>,
  context: SearchContext,
  options: SearchOptions<State>,
): Steps<Exploration<State>> {
  const traversal = new Traversal(problem, context, options);
  const { side, space } = traversal;
  let farthest: State[] = [];
  const sampleLayer = ({ from, to }: Range) => {
    farthest = [];
    for (let id = from; id < to && id < from + FARTHEST_STATE_COUNT; id++)
      farthest.push(space.expander.getState(id));
  };
  // State objects are freed as they are expanded, and any layer may turn out to be the last.
  const samplesEachLayer = space.store.objects !== undefined;
  yield* context.runWithBudget(
    traversal.run(samplesEachLayer ? () => sampleLayer(side) : undefined),
  );
  const layers = side.layers!;
  if (!samplesEachLayer && layers.count > 0) sampleLayer(layers.getRange(layers.count - 1));
  return { ...createLayerSummary(context, layers.sizes), farthest };
}

function* exploreWithCosts<State>(
  problem: Problem<State>,
  context: SearchContext,
  { observer }: SearchOptions<State>,
): Steps<Exploration<State>> {
  const traversal = new WeightedTraversal(problem, context, observer);
  const { store, expander } = traversal.side.space;
  // A plain state's object is about to be freed. A packed state is sampled by its id, and decoded at the end.
  let sample: unknown[] = [];
  let lastSample = sample;
  traversal.listener = {
    byteLength: 0,
    onExpand(id) {
      if (sample.length < FARTHEST_STATE_COUNT)
        sample.push(store.objects ? expander.getState(id) : id);
    },
    onLayer() {
      lastSample = sample;
      sample = [];
    },
  };
  yield* context.runWithBudget(traversal.run());
  const summary = traversal.createSummary();
  const farthest =
    summary.states === 0
      ? []
      : lastSample.map((entry) =>
          store.objects ? (entry as State) : expander.getState(entry as number),
        );
  return { ...summary, farthest };
}

/** Creates a bitmap search with as many threads as the system has memory for; undefined if none. */
function createBitmapSearch<State>(
  packing: DensePacking<State>,
  context: SearchContext,
  { observer }: SearchOptions<State>,
  pool: WorkerPool | undefined,
): BitmapSearch<State> | undefined {
  for (let threadCount = pool?.maxThreads ?? 1; threadCount > 0; threadCount--) {
    if (getBitmapBytes(packing.size, threadCount) > context.maxBytes) continue;
    try {
      return new BitmapSearch(packing, context, { observer, pool, threadCount });
    } catch (error) {
      if (!(error instanceof AllocationError)) throw error;
    }
  }
  return undefined;
}

/** Explores with bitmaps where the problem, the options and the memory allow, and with a queue otherwise. */
export function* runExploration<State>(
  problem: Problem<State>,
  options: SearchOptions<State>,
  pool?: WorkerPool,
): Steps<Exploration<State>> {
  const context = createTraversalContext(problem, options);
  if (isWeighted(problem)) return yield* exploreWithCosts(problem, context, options);
  const packing = problem.packed as DensePacking<State> | undefined;
  const requiredBytes = hasStateHooks(options) ? Infinity : getBitmapBytes(packing?.size, 1);
  const search =
    requiredBytes < Infinity ? createBitmapSearch(packing!, context, options, pool) : undefined;
  if (!search) {
    const result = yield* exploreWithQueue(problem, context, options);
    if (result.memory && requiredBytes < Infinity) {
      result.memory = {
        limit: requiredBytes > context.maxBytes ? "maxBytes" : "system",
        requiredBytes,
      };
    }
    return result;
  }
  yield* context.runWithBudget(search.run(getStarts(problem), FARTHEST_STATE_COUNT));
  const farthest = search.sampleKeys.map((key) => packing!.decode(key));
  return { ...createLayerSummary(context, search.layers), farthest };
}
