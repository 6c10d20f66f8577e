// Breadth-first search with delayed duplicate detection, a layer at a time, over partitions of the keys.
import { AllocationError } from "../../model/memory.ts";
import type { SideName } from "../../model/observer.ts";
import type { Problem } from "../../model/problem.ts";
import { SearchStoppedError } from "../../model/search_stopped_error.ts";
import type { SearchContext } from "../../runtime/search_context.ts";
import { StorageFullError } from "./file_store.ts";
import { type KeySpace, SAMPLE_COUNT } from "./key_space.ts";
import type { Resources } from "./resources.ts";
import { type SchedulerOptions, TaskScheduler } from "./task_scheduler.ts";
import {
  type BlockFile,
  type ExpandTask,
  getBinWidth,
  type Key,
  type MergeTask,
  type PartitionRange,
  selectFiles,
  type TaskResult,
} from "./tasks.ts";

/** A step is divided into tasks of at most this many times `minTaskKeyCount` keys, up to `MAX_TASK_COUNT` tasks. */
const TASK_SIZE_FACTOR = 32;
/** Each merge task reads the index of each expand task's file, so their numbers are limited. */
const MAX_TASK_COUNT = 128;
/** A step has up to this many tasks for each that the executor takes at once, to balance the load. */
const TASKS_PER_SLOT = 3;
/** A layer whose children do not fit in the store is expanded up to this many times, for a share of them each. */
const MAX_PASS_COUNT = 8;
/** Every move is audited until this many states are marked, and then one state in `AUDIT_INTERVAL`. */
const FULLY_AUDITED_STATE_COUNT = 2 ** 12;
const AUDIT_INTERVAL = 4093;

/** The states at one depth. It is serializable. */
export interface Layer {
  readonly size: number;
  /** Empty once the layer is no longer needed. */
  readonly files: readonly BlockFile[];
  /** The lowest keys. */
  readonly samples: readonly Key[];
  /** A key from each of the depths 0, 1, 2, 4, 8, … up to this one, as in Brent's cycle detection. */
  readonly witnesses: readonly Key[];
  /** The words of children for each state of the previous layer. */
  readonly childWordRatio: number;
}

/** What ends a search for a path: a key of `opposite`, or one that passes the goal test. */
export interface Target {
  readonly opposite?: Layer;
  readonly testsGoal?: boolean;
}

export interface PartitionedSearchOptions<State> extends Omit<SchedulerOptions, "onTurn"> {
  readonly space: KeySpace<State>;
  readonly context: SearchContext;
  readonly resources: Resources;
  /** Whether a child is never more than one layer above its parent, so that two layers detect all duplicates. */
  readonly isReversible: boolean;
  /** Whether the backward side relies on `parents` or `reversible`. */
  readonly isBidirectional?: boolean;
  /** Whether layers that duplicate detection does not need are kept, to recover a path. */
  readonly keepsLayers?: boolean;
  /** The layers of an earlier run, which `context` has counted. */
  readonly layers?: Record<SideName, Layer[]>;
  /** Awaited for each new layer, before any file of an older one is removed. */
  onLayer(side: SideName, depth: number, layer: Layer): unknown;
  onProgress(): unknown;
}

/** Whether `children` is declared to be symmetric, with no `parents` that could differ from it. */
export function isReversible<State>(problem: Problem<State>): boolean {
  return problem.reversible === true && (problem.packed ?? problem).parents === undefined;
}

function getSum(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

function getKeyCount(files: readonly BlockFile[]): number {
  return getSum(files.map(({ keyCount }) => keyCount));
}

/** Splits indexes into at most `groupCount` runs of similar weight. Returns the bounds of each. */
function splitByWeight(
  weights: readonly number[],
  groupCount: number,
): [from: number, to: number][] {
  const totalWeight = getSum(weights);
  const groups: [number, number][] = [];
  for (let index = 0, from = 0, weight = 0; weight < totalWeight; index++) {
    weight += weights[index];
    if (weights[index] === 0 || weight * groupCount < totalWeight * (groups.length + 1)) continue;
    groups.push([from, (from = index + 1)]);
  }
  return groups;
}

function getFiles(results: readonly TaskResult[]): BlockFile[] {
  return results.flatMap(({ file }) => file ?? []);
}

/** Builds layers by planning expand and merge tasks. A limit throws an error that {@linkcode catchStop} handles. */
export class PartitionedSearch<State> {
  readonly layers: Record<SideName, Layer[]>;
  readonly scheduler: TaskScheduler;
  readonly #options: PartitionedSearchOptions<State>;
  #passCount = 1;

  constructor(options: PartitionedSearchOptions<State>) {
    const { context, space } = options;
    this.#options = options;
    this.layers = options.layers ?? { forward: [], backward: [] };
    this.scheduler = new TaskScheduler(space, {
      ...options,
      async onTurn() {
        await options.onProgress();
        context.throwIfInterrupted("search");
      },
    });
    this.removeUncommittedFiles();
  }

  /** Builds forward layers until one is empty. */
  async explore(starts: readonly State[]): Promise<void> {
    while ((await this.addLayer("forward", starts)).size > 0);
  }

  /**
   * Builds the next layer of `side`, which at depth 0 is `roots`. It is committed unless it is empty
   * or has a `match`: its lowest key that is in `target`.
   */
  async addLayer(
    side: SideName,
    roots: readonly State[],
    target: Target = {},
  ): Promise<{ size: number; match?: Key }> {
    const { context, isReversible, keepsLayers, onLayer } = this.#options;
    const layers = this.layers[side];
    const depth = layers.length;
    if (depth > 0 && !context.checkDepth()) this.#throwStop();
    const { layer, match } = await this.#buildWithinStorage(side, roots, target);
    const { size } = layer;
    if (match) context.marked += size;
    if (match || size === 0) return { size, match };
    if (context.marked + size > context.maxStates) {
      context.marked = Math.max(context.marked, context.maxStates);
      context.stop("maxStates");
      this.#throwStop();
    }
    await onLayer(side, depth, layer);
    layers.push(layer);
    context.marked += size;
    if (depth > 0) context.depth++;
    if (isReversible && !keepsLayers && depth >= 2) {
      this.scheduler.removeFiles(layers[depth - 2].files);
      layers[depth - 2] = { ...layers[depth - 2], files: [], samples: [], witnesses: [] };
    }
    return { size };
  }

  /** Stores the goals of a one-way search as a backward layer, which is neither counted nor committed. */
  async storeGoals(goals: readonly State[]): Promise<Layer> {
    const { layer } = await this.#buildWithinStorage("backward", goals, {});
    this.layers.backward.push(layer);
    return layer;
  }

  /** Returns the lowest key of `layer` that has `child` as a child. It expands the whole layer. */
  async findParent(layer: Layer, child: Key): Promise<Key | undefined> {
    const tasks = this.#splitFiles(layer).map((files) => ({
      type: "find-parent" as const,
      files,
      child,
    }));
    const results = await this.scheduler.runTasks(tasks, this.#isSmall(layer.size));
    return this.#getLowestMatch(results);
  }

  /** Removes the files that belong to no layer. No task may be running. */
  removeUncommittedFiles(): void {
    const layers = Object.values(this.layers).flat();
    this.scheduler.retainFiles(layers.flatMap(({ files }) => files));
  }

  #throwStop(): never {
    throw new SearchStoppedError("search", this.#options.context.stopCause!);
  }

  async #buildWithinStorage(side: SideName, roots: readonly State[], target: Target) {
    const { context } = this.#options;
    for (const { expanded } = context; ; this.#passCount *= 2) {
      try {
        return await this.#buildLayer(side, roots, target);
      } catch (error) {
        context.expanded = expanded;
        const isOverLimit = error instanceof StorageFullError && error.limit === "limit";
        if (!isOverLimit || this.#passCount === MAX_PASS_COUNT) throw error;
        this.removeUncommittedFiles();
      }
    }
  }

  async #buildLayer(side: SideName, roots: readonly State[], target: Target) {
    const { space, resources, context } = this.#options;
    const depth = this.layers[side].length;
    const frontier = this.layers[side].at(-1);
    const rootKeys = frontier ? [] : roots.map((state) => space.rules.encode(state));
    const parentCount = frontier?.size ?? roots.length;
    const expectedWordCount = parentCount * (frontier?.childWordRatio ?? 1);
    const passCount = this.#passCount;
    const partitionCount = space.getPartitionCount(
      expectedWordCount,
      resources.workspaceBytes,
      passCount,
    );
    const { expanded } = context;
    const results: TaskResult[] = [];
    let childBytes = 0;
    for (let pass = 0; pass < passCount; pass++) {
      const [from, to] = [pass, pass + 1].map((index) =>
        Math.ceil((index * partitionCount) / passCount),
      );
      if (from === to) continue;
      const range = { partitionCount, from, to };
      context.expanded = expanded;
      const expansions = await this.#expand(side, rootKeys, range);
      results.push(...(await this.#merge(side, expansions, range, target)));
      const children = getFiles(expansions);
      for (const { byteLength } of children) childBytes += byteLength;
      this.scheduler.removeFiles(children);
    }
    const files = getFiles(results);
    const samples = results
      .flatMap((result) => result.samples!)
      .sort(space.compare)
      .slice(0, SAMPLE_COUNT);
    const isWitnessDepth = (depth & (depth - 1)) === 0;
    const layer: Layer = {
      size: getKeyCount(files),
      files,
      samples,
      witnesses: [...(frontier?.witnesses ?? []), ...samples.slice(0, isWitnessDepth ? 1 : 0)],
      childWordRatio: childBytes / 4 / parentCount,
    };
    return { layer, match: this.#getLowestMatch(results) };
  }

  #expand(side: SideName, roots: readonly Key[], range: PartitionRange): Promise<TaskResult[]> {
    const { context, resources, isReversible, isBidirectional } = this.#options;
    const depth = this.layers[side].length;
    const frontier = this.layers[side].at(-1);
    // No move back to a start is needed: a word ladder may start at an unlisted word.
    const isAudited = (isReversible || isBidirectional) && (side === "backward" || depth > 1);
    const auditInterval = context.marked <= FULLY_AUDITED_STATE_COUNT ? 1 : AUDIT_INTERVAL;
    const tasks = (frontier ? this.#splitFiles(frontier) : [[]]).map((files): ExpandTask => ({
      type: "expand",
      side,
      depth,
      range,
      workspaceBytes: resources.workspaceBytes,
      frontier: files,
      roots,
      auditInterval: isAudited ? auditInterval : 0,
      requiresNeighbor: isReversible && depth > 2,
    }));
    return this.scheduler.runTasks(tasks, this.#isSmall(frontier?.size ?? 0), (task) => {
      context.expanded += getKeyCount(task.frontier);
    });
  }

  #merge(
    side: SideName,
    expansions: readonly TaskResult[],
    range: PartitionRange,
    { opposite, testsGoal = false }: Target,
  ): Promise<TaskResult[]> {
    const { resources, isReversible } = this.#options;
    const layers = this.layers[side];
    const children = getFiles(expansions);
    const childCount = getKeyCount(children);
    const excluded = (isReversible ? layers.slice(-2) : layers).flatMap(({ files }) => files);
    const weights = expansions[0].binWordCounts!.map((_, bin) =>
      expansions.reduce((sum, { binWordCounts }) => sum + binWordCounts![bin], 0),
    );
    const binWidth = getBinWidth(range.partitionCount);
    const tasks = splitByWeight(weights, this.#getTaskCount(childCount)).map((bins): MergeTask => {
      const from = Math.max(bins[0] * binWidth, range.from);
      const taskRange = { ...range, from, to: Math.min(bins[1] * binWidth, range.to) };
      return {
        type: "merge",
        side,
        depth: layers.length,
        range: taskRange,
        workspaceBytes: resources.workspaceBytes,
        children,
        excluded: selectFiles(excluded, taskRange),
        opposite: selectFiles(opposite?.files ?? [], taskRange),
        testsGoal,
        witnesses: isReversible ? (layers.at(-1)?.witnesses ?? []) : [],
      };
    });
    return this.scheduler.runTasks(tasks, this.#isSmall(childCount));
  }

  #splitFiles({ files, size }: Layer): BlockFile[][] {
    const weights = files.map(({ keyCount }) => keyCount);
    return splitByWeight(weights, this.#getTaskCount(size)).map((bounds) => files.slice(...bounds));
  }

  #isSmall(keyCount: number): boolean {
    return keyCount <= this.#options.resources.minTaskKeyCount;
  }

  #getTaskCount(keyCount: number): number {
    const maxCount = Math.ceil(keyCount / this.#options.resources.minTaskKeyCount);
    const balancedCount = TASKS_PER_SLOT * this.scheduler.concurrency;
    const boundedCount = Math.min(Math.ceil(maxCount / TASK_SIZE_FACTOR), MAX_TASK_COUNT);
    return Math.min(maxCount, Math.max(balancedCount, boundedCount));
  }

  #getLowestMatch(results: readonly TaskResult[]): Key | undefined {
    const matches = results.flatMap(({ match }) => (match ? [match] : []));
    return matches.sort(this.#options.space.compare)[0];
  }
}

/** Records in `context` the limit that `error` stands for, with the store as memory. Throws any other error. */
export function catchStop(error: unknown, context: SearchContext): void {
  if (error instanceof AllocationError) context.stop("maxBytes", { limit: error.limit });
  else if (error instanceof StorageFullError) context.stop("maxBytes", { limit: "maxBytes" });
  else if (!(error instanceof SearchStoppedError && context.reason)) throw error;
}
