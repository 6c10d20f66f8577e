/*
 * The tasks of a partitioned search. A task is JSON data, and its output file is a pure function of
 * it and of the problem. The file's name is a hash of the task, so a task may run twice, or late.
 */
import type { SideName } from "../../model/observer.ts";
import type { StoredFile } from "./file_store.ts";

/** A state's stored form: its one dense key, or the words of its record. */
export type Key = readonly number[];

/** The partitions from `from` up to `to`, where the key space has `partitionCount`. */
export interface PartitionRange {
  readonly partitionCount: number;
  readonly from: number;
  readonly to: number;
}

/** A file of blocks, all of whose keys are in its range. See block_file.ts. */
export interface BlockFile extends StoredFile, PartitionRange {
  readonly keyCount: number;
  readonly blockCount: number;
  /** The CRC-32 of the index, which holds that of each block. */
  readonly checksum: number;
}

interface TaskBase {
  readonly side: SideName;
  /** The depth of the layer that is being built. */
  readonly depth: number;
  /** The partitions that the task writes. */
  readonly range: PartitionRange;
  /** The memory for its buffers and tables. */
  readonly workspaceBytes: number;
}

/** Writes the neighbors of the keys in `frontier` and, for depth 0, the `roots`, by partition. */
export interface ExpandTask extends TaskBase {
  readonly type: "expand";
  readonly frontier: readonly BlockFile[];
  readonly roots: readonly Key[];
  /** One state in this many is checked for the reverse of each move; 0 for none. */
  readonly auditInterval: number;
  /** Whether a state without neighbors disproves `reversible`. */
  readonly requiresNeighbor: boolean;
}

/** Writes the distinct keys of `children` that are not in `excluded`. */
export interface MergeTask extends TaskBase {
  readonly type: "merge";
  readonly children: readonly BlockFile[];
  readonly excluded: readonly BlockFile[];
  /** A new key is a meeting if it is in these files or, with `testsGoal`, is a goal. */
  readonly opposite: readonly BlockFile[];
  readonly testsGoal: boolean;
  /** Keys of earlier layers. One that is new again disproves `reversible`. */
  readonly witnesses: readonly Key[];
}

/** Finds the lowest key in `files` that has `child` as a child. It writes nothing. */
export interface FindParentTask {
  readonly type: "find-parent";
  readonly files: readonly BlockFile[];
  readonly child: Key;
}

export type Task = ExpandTask | MergeTask | FindParentTask;

/** The result of a task, as JSON data. */
export interface TaskResult {
  readonly file?: BlockFile;
  /** From expand: the words written for each of up to `MAX_BIN_COUNT` equal ranges of partitions. */
  readonly binWordCounts?: readonly number[];
  /** From merge: the lowest new keys. */
  readonly samples?: readonly Key[];
  /** The lowest meeting, or the lowest parent. */
  readonly match?: Key;
}

/** Runs tasks on the calling thread. */
export interface TaskRunner {
  /** Throws a `StorageFullError` if the task's output would exceed `maxOutputBytes`. */
  runTask(task: Task, maxOutputBytes: number): TaskResult;
}

/** Runs tasks somewhere: on threads, or on a cluster. */
export interface Executor extends AsyncDisposable {
  /** The number of tasks that may be running or queued at once. It is read for each step. */
  readonly concurrency: number;
  /** Replaces `concurrency` as that limit, without dividing a step into more tasks. */
  readonly maxPendingCount?: number;
  /** Rejects with a `StorageFullError` if the task's output would exceed `maxOutputBytes`. */
  run(task: Task, maxOutputBytes: number): Promise<TaskResult>;
}

const MAX_BIN_COUNT = 1024;

/** Returns the number of consecutive partitions in each bin of `binWordCounts`. */
export function getBinWidth(partitionCount: number): number {
  return Math.ceil(partitionCount / MAX_BIN_COUNT);
}

/** Returns the smallest range of `partitionCount` partitions that covers `range`. */
export function scaleRange(range: PartitionRange, partitionCount: number): PartitionRange {
  const scale = partitionCount / range.partitionCount;
  return { partitionCount, from: Math.floor(range.from * scale), to: Math.ceil(range.to * scale) };
}

/** Returns the files that may have keys in `range`. */
export function selectFiles(files: readonly BlockFile[], range: PartitionRange): BlockFile[] {
  return files.filter((file) => {
    const { from, to } = scaleRange(range, file.partitionCount);
    return file.from < to && from < file.to;
  });
}
