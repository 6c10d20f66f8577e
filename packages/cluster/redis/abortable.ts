import { addAbortListener } from "node:events";

const CLEANUP_TIMEOUT_MS = 3000;

/** Settles as `promise` does, or rejects when `signal` aborts. A command to an unreachable server never settles. */
export async function raceSignal<Value>(
  promise: Promise<Value>,
  signal: AbortSignal,
): Promise<Value> {
  const aborted = Promise.withResolvers<never>();
  using _listener = addAbortListener(signal, () => aborted.reject(signal.reason));
  return await Promise.race([promise, aborted.promise]);
}

/** Waits for `cleanup` up to a timeout, and returns whether it succeeded. */
export async function tryCleanup(cleanup: Promise<unknown>): Promise<boolean> {
  const [{ status }] = await Promise.allSettled([
    raceSignal(cleanup, AbortSignal.timeout(CLEANUP_TIMEOUT_MS)),
  ]);
  return status === "fulfilled";
}
