// The entry point of a `BatchPool` worker. Piscina calls the default export for each group of lines.
import { workerData } from "piscina";
import { Job } from "../jobs/job.ts";
import { describeError } from "../output/print.ts";
import {
  type BatchResult,
  type BatchSpec,
  createLineProcessor,
  type LineProcessor,
  type NumberedLine,
} from "./line_processor.ts";

const spec = workerData as BatchSpec;
let processLines: LineProcessor | undefined;

export default async function runTask(lines: readonly NumberedLine[]): Promise<BatchResult> {
  try {
    // The first task opens the job, because Piscina does not report a worker that exits while loading.
    processLines ??= createLineProcessor(
      await Job.open(spec.commandLine, spec.options, spec.fileContents),
      spec,
    );
  } catch (error) {
    // Formatted here, because structured cloning drops the name of an `InputError`.
    throw describeError(error);
  }
  return await processLines(lines);
}
