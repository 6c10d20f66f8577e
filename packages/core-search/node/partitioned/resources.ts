import { totalmem } from "node:os";

/** The heap and stack of a worker, beside its workspace. */
const WORKER_BYTES = 32 * 2 ** 20;
/** The read and write buffers, the block indexes and the garbage of the coordinator. */
const COORDINATOR_BYTES = 12 * 2 ** 20;
const MIN_WORKSPACE_BYTES = 4 * 2 ** 20;
const MAX_WORKSPACE_BYTES = 2 ** 30;
/** The share of memory for workspaces. The rest is for the layers or, with a directory, for the rules' garbage. */
const MEMORY_STORE_SHARE = 1 / 32;
const DIRECTORY_SHARE = 1 / 2;

/** How a search divides its memory and its work. Results do not depend on it. */
export interface Resources {
  readonly threadCount: number;
  /** The memory of each task. */
  readonly workspaceBytes: number;
  /** The memory that is left for a memory store. */
  readonly storeBytes: number;
  /** A step with fewer keys than this is one task, which the coordinator runs itself. */
  readonly minTaskKeyCount: number;
}

/** Returns the lowest `maxBytes` with which a search can run. */
export function getRequiredBytes(minWorkspaceBytes: number = 0): number {
  return COORDINATOR_BYTES + Math.max(minWorkspaceBytes, MIN_WORKSPACE_BYTES);
}

/** Divides `maxBytes` among as many threads as it allows. Returns undefined if it allows none. */
export function planResources(
  maxBytes: number,
  maxThreads: number,
  {
    usesMemoryStore,
    minWorkspaceBytes = 0,
  }: { usesMemoryStore: boolean; minWorkspaceBytes?: number },
): Resources | undefined {
  if (maxBytes < getRequiredBytes(minWorkspaceBytes)) return undefined;
  const minBytes = Math.max(minWorkspaceBytes, MIN_WORKSPACE_BYTES);
  const totalBytes = Math.min(maxBytes, totalmem()) - COORDINATOR_BYTES;
  const maxWorkerBytes = totalBytes * (usesMemoryStore ? 0.25 : 1) - minBytes;
  const workerCount = Math.max(0, Math.floor(maxWorkerBytes / (WORKER_BYTES + minBytes)));
  const threadCount = Math.min(maxThreads, 1 + workerCount);
  const availableBytes = totalBytes - (threadCount - 1) * WORKER_BYTES;
  const shareBytes =
    (availableBytes * (usesMemoryStore ? MEMORY_STORE_SHARE : DIRECTORY_SHARE)) / threadCount;
  const workspaceBytes = Math.floor(Math.min(Math.max(shareBytes, minBytes), MAX_WORKSPACE_BYTES));
  const storeBytes = availableBytes - threadCount * workspaceBytes;
  return { threadCount, workspaceBytes, storeBytes, minTaskKeyCount: 2 ** 17 };
}
