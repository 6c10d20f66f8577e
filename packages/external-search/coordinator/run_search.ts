import {
  formatValue,
  getFingerprint,
  InputError,
  type PlainProblem,
  type Problem,
  SearchContext,
  type SideName,
  type Strategy,
} from "@breadthwise/core-search";
import { isWeighted } from "@breadthwise/core-search/internal";
import type { ProblemSource } from "@breadthwise/core-search/node";
import {
  AllocationError,
  catchStop,
  createJobSpecification,
  createSharedPages,
  type Executor,
  getRequiredBytes,
  getThreadLimit,
  isReversible,
  type KeySpace,
  type Layer,
  loadProblem,
  PartitionedSearch,
  planResources,
  type Resources,
  StorageFullError,
  ThreadExecutor,
  validateProblem,
} from "@breadthwise/core-search/partitioned";
import type { Outcome } from "@breadthwise/trace";
import { extname } from "node:path";
import { DirectoryStore } from "../directory/directory_store.ts";
import { type FinishedSearch, WorkDirectory } from "../directory/work_directory.ts";
import { checkCopies } from "../keys/check_copies.ts";
import { getKeyLayout } from "../keys/key_layout.ts";
import type { ExternalOptions, ExternalProgress } from "./options.ts";
import { openStore, type WorkerData } from "./worker_data.ts";

/** What a driver works with. */
export interface Session<State> {
  /** The problem, with the packing that is in use. */
  readonly problem: Problem<State>;
  readonly space: KeySpace<State>;
  readonly context: SearchContext;
  readonly strategy: "one-way" | "bidirectional";
}

/** What a search found, in keys. */
export type Finding = Pick<FinishedSearch, "status" | "keys">;

/** The part of a search that differs between exploring and finding a path. */
export interface Driver<State, Result extends Outcome> {
  readonly mode: "explore" | "path";
  selectStrategy(problem: Problem<State>, strategy: Strategy): Session<State>["strategy"];
  run(session: Session<State>, search: PartitionedSearch<State>): Promise<Finding>;
  createResult(session: Session<State>, finding: Finding, layerSizes: number[]): Result;
  createStoppedResult(session: Session<State>, forwardLayers: readonly Layer[]): Result;
}

/** Replaces parts of a search's plan, which its result does not depend on. */
export interface Overrides {
  readonly resources?: Partial<Resources>;
  /** Creates the executor in place of threads. Its workers get their key space from `loadKeySpace`. */
  createExecutor?(workerData: WorkerData): Executor;
}

function validateExternalOptions({
  workDirectory,
  maxDiskBytes,
  onProgress,
}: ExternalOptions): void {
  const reject = (name: string, expected: string, value: unknown) => {
    throw new InputError(`Cannot search: ${name} must be ${expected}, not ${formatValue(value)}`);
  };
  if (workDirectory !== undefined && (typeof workDirectory !== "string" || workDirectory === ""))
    reject("workDirectory", "a path", workDirectory);
  if (maxDiskBytes !== undefined && !(typeof maxDiskBytes === "number" && maxDiskBytes >= 0))
    reject("maxDiskBytes", "a non-negative number", maxDiskBytes);
  if (onProgress !== undefined && typeof onProgress !== "function")
    reject("onProgress", "a function", onProgress);
  if (maxDiskBytes !== undefined && workDirectory === undefined)
    throw new InputError("Cannot search: maxDiskBytes needs a workDirectory");
}

/** Validates the options that the engine shares, and starts the clock. */
function createContext(options: object): SearchContext {
  const name = ["observer", "context", "getKnownChildren"].find(
    (key) => Reflect.get(options, key) !== undefined,
  );
  if (name) throw new InputError(`Cannot search: an external search has no option ${name}`);
  return SearchContext.from(options);
}

async function loadUnweightedProblem<State>(source: ProblemSource): Promise<Problem<State>> {
  const problem = await loadProblem<State>(source);
  validateProblem(problem);
  if (!isWeighted(problem)) return problem;
  throw new InputError(
    "Cannot search externally: the problem has edges or cost, and an external search counts moves",
  );
}

function createProgressSource(
  context: SearchContext,
): (storedBytes: number, peakBytes: number) => ExternalProgress {
  const { expanded: restoredCount, ms: startMs } = context.stats;
  return (diskBytes, peakDiskBytes) => ({
    ...context.progress,
    statesPerSecond: (1000 * (context.expanded - restoredCount)) / (context.stats.ms - startMs),
    memoryBytes: process.memoryUsage.rss(),
    diskBytes,
    peakDiskBytes,
  });
}

/** Adds the layers of one side of an earlier run to the statistics. */
function countLayers(context: SearchContext, layers: readonly Layer[]): void {
  for (const [depth, { size }] of layers.entries()) {
    context.marked += size;
    if (depth === 0) continue;
    context.expanded += layers[depth - 1].size;
    context.depth++;
  }
}

/** Records in `context` the limit that `error` stands for. Throws any other error. */
function recordStop(error: unknown, context: SearchContext, usesDisk: boolean): void {
  if (!usesDisk || !(error instanceof StorageFullError)) return catchStop(error, context);
  context.stop(error.limit === "limit" ? "maxDiskBytes" : "diskFull");
}

/** Runs or resumes an external search, and commits its result. */
export async function runSearch<State, Result extends Outcome>(
  driver: Driver<State, Result>,
  source: ProblemSource,
  options: ExternalOptions,
  overrides: Overrides = {},
): Promise<Result> {
  const {
    workDirectory,
    threads,
    maxDiskBytes = Infinity,
    puzzle,
    input,
    onProgress,
    ...engineOptions
  } = options;
  const context = createContext(engineOptions);
  validateExternalOptions(options);
  const maxThreads = getThreadLimit(threads, "search");
  const original = await loadUnweightedProblem<State>(source);
  const strategy = driver.selectStrategy(original, options.strategy ?? "auto");
  const job = createJobSpecification(source, original);
  if (!original.packed) checkCopies(original as PlainProblem<State>, driver.mode === "path");
  const { problem, name: keys, minWorkspaceBytes, createSpace } = getKeyLayout(original);
  const usesDisk = workDirectory !== undefined;
  // Decoding and replaying read no file.
  const session: Session<State> = {
    problem,
    context,
    strategy,
    space: createSpace(new DirectoryStore("")),
  };

  await using stack = new AsyncDisposableStack();
  let directory: WorkDirectory | undefined;
  let layers: Record<SideName, Layer[]> = { forward: [], backward: [] };

  async function findResult(): Promise<Finding> {
    const plan = planResources(context.maxBytes, maxThreads, {
      usesMemoryStore: !usesDisk,
      minWorkspaceBytes,
    });
    if (!plan) {
      context.stop("maxBytes", {
        limit: "maxBytes",
        requiredBytes: getRequiredBytes(minWorkspaceBytes),
      });
      throw new AllocationError("Cannot search: maxBytes is below the minimum");
    }
    const resources = { ...plan, ...overrides.resources };
    const workerData: WorkerData = {
      job,
      storage: directory?.path ?? createSharedPages(resources.storeBytes),
    };
    const store = directory?.store ?? openStore(workerData.storage);
    const space = createSpace(store);
    const url = new URL(`./worker${extname(import.meta.filename)}`, import.meta.url);
    const { threadCount } = resources;
    await using executor =
      overrides.createExecutor?.(workerData) ??
      (threadCount > 1
        ? new ThreadExecutor({
            threadCount,
            runner: space,
            url,
            createWorkerData: () => workerData,
          })
        : undefined);
    const search: PartitionedSearch<State> = new PartitionedSearch({
      space,
      store,
      executor,
      context,
      resources,
      layers,
      maxStoredBytes: maxDiskBytes,
      isReversible: isReversible(problem),
      isBidirectional: strategy === "bidirectional",
      keepsLayers: driver.mode === "path",
      onLayer: (side, depth, layer) => directory?.commitLayer(side, depth, layer),
      onProgress() {
        const { storedBytes, peakStoredBytes } = search.scheduler;
        return onProgress?.(
          usesDisk ? getProgress(storedBytes, peakStoredBytes) : getProgress(0, 0),
        );
      },
    });
    const getProgress = createProgressSource(context);
    return await driver.run({ ...session, space }, search);
  }

  const getLayerSizes = () => layers.forward.map(({ size }) => size);
  try {
    if (usesDisk) {
      directory = stack.use(
        await WorkDirectory.open(workDirectory, {
          mode: driver.mode,
          keyed: keys === "keyed",
          puzzle,
          input,
          strategy,
          fingerprint: job.fingerprint,
          keys,
          keyFingerprint: problem === original ? job.fingerprint : getFingerprint(problem),
          reversible: isReversible(problem),
        }),
      );
      layers = directory.layers;
      for (const sideLayers of Object.values(layers)) countLayers(context, sideLayers);
    }
    if (directory?.finished) {
      ({ marked: context.marked, expanded: context.expanded } = directory.finished.stats);
      return driver.createResult(session, directory.finished, getLayerSizes());
    }
    const finding = await findResult();
    const result = driver.createResult(session, finding, getLayerSizes());
    await directory?.commitResult(result, finding.keys);
    return result;
  } catch (error) {
    recordStop(error, context, usesDisk);
    const result = driver.createStoppedResult(session, layers.forward);
    await directory?.commitStop(result);
    return result;
  }
}
