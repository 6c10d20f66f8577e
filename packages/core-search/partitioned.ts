// The partitioned search, which external-search extends. It needs Node, and is not part of the public API.
export { CanonicalCodec } from "./encoding/canonical_codec.ts";
export { assertNoHiddenContent } from "./encoding/hidden_content.ts";
export { KeyBatch } from "./encoding/key_batch.ts";
export { KeyWriter } from "./encoding/key_writer.ts";
export {
  createKeyBuffer,
  createKeyRangeError,
  toInt32Packing,
  validateKey,
} from "./encoding/packed_keys.ts";
export { getKey, getLabel, getNeighbors, listNeighbors, testGoal } from "./model/call_rules.ts";
export { AllocationError } from "./model/memory.ts";
export { createIllegalMoveError } from "./model/model_errors.ts";
export { getGoals, getStarts, hasParents, validateProblem } from "./model/validate_problem.ts";
export { getThreadLimit } from "./node/get_thread_limit.ts";
export {
  createJobSpecification,
  type JobSpecification,
  loadJobProblem,
} from "./node/job_specification.ts";
export { type Block, type BlockWriter, groupBlocks } from "./node/partitioned/block_file.ts";
export {
  type FileStore,
  type FileWriter,
  StorageFullError,
  type StoredFile,
} from "./node/partitioned/file_store.ts";
export { HashedSpace } from "./node/partitioned/hashed_space.ts";
export { type BatchVisitor, KeySpace, SAMPLE_COUNT } from "./node/partitioned/key_space.ts";
export {
  createSharedPages,
  MemoryStore,
  type SharedPages,
} from "./node/partitioned/memory_store.ts";
export type { PartitionBuffers } from "./node/partitioned/partition_buffers.ts";
export {
  catchStop,
  isReversible,
  type Layer,
  PartitionedSearch,
  type Target,
} from "./node/partitioned/partitioned_bfs.ts";
export {
  createGoalTest,
  createWordRules,
  type Moves,
  type RecordRules,
} from "./node/partitioned/record_rules.ts";
export {
  createRecordHeader,
  getKeyLength,
  getRecordLength,
  MAX_RECORD_WORDS,
} from "./node/partitioned/records.ts";
export { getRequiredBytes, planResources, type Resources } from "./node/partitioned/resources.ts";
export { deserializeTaskError, serializeTaskError } from "./node/partitioned/task_error.ts";
export type {
  Executor,
  ExpandTask,
  Key,
  MergeTask,
  PartitionRange,
  Task,
  TaskResult,
} from "./node/partitioned/tasks.ts";
export { serveTasks, ThreadExecutor } from "./node/partitioned/thread_executor.ts";
export { loadProblem } from "./node/problem_source.ts";
export { clearLowestBit, countBits, getLowestBitIndex } from "./storage/bitmaps.ts";
export { selectStrategy } from "./strategies/path_finder.ts";
export { createLayerSummary, createTraversalContext } from "./strategies/traversal.ts";
