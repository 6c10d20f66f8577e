import { isMainThread, threadId } from "node:worker_threads";

/**
 * Flips one of `bitCount` bits: its layers are the binomial coefficients. Workers add the states that
 * they expand to `workerExpansions[0]`; the main thread waits for them in the largest layer.
 */
export function createHypercube(
  bitCount,
  { failsInWorkers = false, variesByThread = false, workerExpansions } = {},
) {
  const waitKey = 2 ** (bitCount / 2) - 1;
  const flippedBitCount = bitCount - (variesByThread && threadId > 0 ? 1 : 0);
  const children = (key, out, at) => {
    if (failsInWorkers && !isMainThread) throw new Error("the worker's own error");
    if (workerExpansions && !isMainThread && ++workerExpansions[0] === 1000)
      Atomics.notify(workerExpansions, 0);
    if (workerExpansions && isMainThread && key === waitKey) {
      for (let attempt = 0; attempt < 300 && workerExpansions[0] < 1000; attempt++) {
        Atomics.wait(workerExpansions, 0, workerExpansions[0], 100);
      }
    }
    for (let bit = 0; bit < flippedBitCount; bit++) out[at++] = key ^ (1 << bit);
    return at;
  };
  return { start: 0, packed: { size: 2 ** bitCount, encode: Number, decode: Number, children } };
}
