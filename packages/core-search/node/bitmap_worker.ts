import { workerData } from "node:worker_threads";
import { ChunkProcessor } from "../expansion/chunk_processor.ts";
import type { DensePacking } from "../model/problem.ts";
import { TASK_COUNT } from "../storage/bitmaps.ts";
import type { BitmapWorkerData } from "./bitmap_worker_pool.ts";
import { loadJobProblem } from "./job_specification.ts";

const { job, bitmaps, threadIndex } = workerData as BitmapWorkerData;
const { packed } = await loadJobProblem(job);
const processor = new ChunkProcessor(packed as DensePacking<unknown>, bitmaps, threadIndex);

// The main thread ends this loop by terminating the worker.
for (;;) {
  const taskCount = Atomics.load(bitmaps.control, TASK_COUNT);
  while (processor.processNextChunk() > 0);
  Atomics.wait(bitmaps.control, TASK_COUNT, taskCount);
}
