// Whatever comes from Redis is validated as data before it is used.
import { InputError } from "@breadthwise/core-search";
import type { serializeTaskError, Task, TaskResult } from "@breadthwise/core-search/partitioned";
import { isBlockFileName } from "@breadthwise/external-search/internal";
import { z } from "zod";

/** A task as it is queued. */
export interface TaskJob {
  /** Also the name of the task's output directory. */
  readonly id: string;
  readonly fingerprint: string;
  readonly task: Task;
  readonly maxOutputBytes: number;
}

/** The result of a task, or an error that a retry would repeat. */
export type TaskOutcome =
  | { readonly result: TaskResult }
  | { readonly error: ReturnType<typeof serializeTaskError> };

const MAX_PARTITION_COUNT = 2 ** 20;
const MAX_WORKSPACE_BYTES = 2 ** 31;

const count = z.int().nonnegative();
const key = z.array(z.int());
const partitionIndex = count.max(MAX_PARTITION_COUNT);
const rangeFields = {
  partitionCount: partitionIndex.min(1),
  from: partitionIndex,
  to: partitionIndex,
};
const blockFile = z.strictObject({
  name: z.string().refine(isBlockFileName, "expected the name of a block file"),
  byteLength: count,
  ...rangeFields,
  keyCount: count,
  blockCount: count,
  checksum: count,
});
const blockFiles = z.array(blockFile);
const taskFields = {
  side: z.enum(["forward", "backward"]),
  depth: count,
  range: z.strictObject(rangeFields),
  workspaceBytes: count.max(MAX_WORKSPACE_BYTES),
};

const jobSchema: z.ZodType<TaskJob> = z.strictObject({
  id: z.string().regex(/^task-\d{1,15}$/),
  fingerprint: z.string(),
  maxOutputBytes: z.int(),
  task: z.discriminatedUnion("type", [
    z.strictObject({
      type: z.literal("expand"),
      ...taskFields,
      frontier: blockFiles,
      roots: z.array(key),
      auditInterval: count,
      requiresNeighbor: z.boolean(),
    }),
    z.strictObject({
      type: z.literal("merge"),
      ...taskFields,
      children: blockFiles,
      excluded: blockFiles,
      opposite: blockFiles,
      testsGoal: z.boolean(),
      witnesses: z.array(key),
    }),
    z.strictObject({ type: z.literal("find-parent"), files: blockFiles, child: key }),
  ]),
});

const errorFields = { message: z.string(), stack: z.string().optional() };
const outcomeSchema: z.ZodType<TaskOutcome> = z.union([
  z.strictObject({
    result: z.strictObject({
      file: blockFile.optional(),
      binWordCounts: z.array(count).optional(),
      samples: z.array(key).optional(),
      match: key.optional(),
    }),
  }),
  z.strictObject({
    error: z.discriminatedUnion("kind", [
      z.object({ kind: z.enum(["input", "other"]), ...errorFields }),
      z.object({
        kind: z.literal("allocation"),
        limit: z.enum(["maxBytes", "system"]),
        ...errorFields,
      }),
      z.object({ kind: z.literal("storage"), limit: z.enum(["limit", "device"]), ...errorFields }),
    ]),
  }),
]);

/** Returns `value` as `schema` parses it. Throws an `InputError` that names `subject` and the first invalid field. */
export function parseData<Value>(schema: z.ZodType<Value>, value: unknown, subject: string): Value {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(`Cannot read ${subject}: ${message} (${path.join(".") || "top level"})`);
}

export function parseJob(value: unknown): TaskJob {
  return parseData(jobSchema, value, "a job");
}

export function parseOutcome(value: unknown): TaskOutcome {
  return parseData(outcomeSchema, value, "a job's result");
}
