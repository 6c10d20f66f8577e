import { readFileSync } from "node:fs";

/** The address space that a worker may reserve, most of it as guard pages for WebAssembly. */
const THREAD_ADDRESS_BYTES = 12 * 2 ** 30;

/**
 * Returns how many threads the process's address space allows. Under a low `ulimit -v`, starting a
 * worker fails or aborts the process.
 *
 * @returns At least 1; `Infinity` if there is no limit.
 */
export function getMaxThreads(): number {
  if (process.platform !== "linux") return Infinity;
  try {
    const limit = /^Max address space +(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"));
    return limit ? Math.max(1, Math.floor(Number(limit[1]) / THREAD_ADDRESS_BYTES)) : Infinity;
  } catch {
    // A sandbox may hide /proc.
    return Infinity;
  }
}
