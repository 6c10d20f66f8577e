import { availableParallelism } from "node:os";
import { formatValue } from "../model/format_value.ts";
import { InputError } from "../model/input_error.ts";
import { getMaxThreads } from "./get_max_threads.ts";

const DEFAULT_THREADS = 8;
const MAX_THREADS = 256;

/** Validates the `threads` option of `action`, and returns the number of threads that may be started. */
export function getThreadLimit(threads: number | undefined, action: string): number {
  if (
    threads !== undefined &&
    !(Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS)
  ) {
    throw new InputError(
      `Cannot ${action}: threads must be an integer from 1 to ${MAX_THREADS}, not ${formatValue(threads)}`,
    );
  }
  return Math.min(threads ?? Math.min(availableParallelism(), DEFAULT_THREADS), getMaxThreads());
}
