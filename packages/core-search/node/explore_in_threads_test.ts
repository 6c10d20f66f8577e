import { expect, test } from "vitest";
import { InputError } from "../mod.ts";
import { exploreInThreads } from "../node.ts";

const module = new URL("../test_support/hypercube.ts", import.meta.url);
const createSource = (...args) => ({ module, name: "createHypercube", args });

test.each([1, 2, 3])("%i threads count the binomial coefficients", async (threads) => {
  const layers = [1];
  for (let k = 1; k <= 24; k++) layers.push((layers[k - 1] * (25 - k)) / k);
  const workerExpansions = threads > 1 ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
  const result = await exploreInThreads(createSource(24, { workerExpansions }), { threads });
  if (threads > 1) expect(workerExpansions[0]).toBeGreaterThanOrEqual(1000);
  expect(result).toMatchObject({ status: "complete", layers, farthest: [2 ** 24 - 1] });
});

/** The 22-cube, packed into one word. */
const createWordSource = (reversible) => ({
  module: `data:text/javascript,${encodeURIComponent(`export default { start: 0, reversible: ${reversible},
    packed: { words: 1, encode: (n) => [n], decode: (keys, from) => keys[from], children(keys, from, out, at) {
      for (let bit = 1; bit < 2 ** 22; bit *= 2) if (${reversible} || !(keys[from] & bit)) out[at++] = keys[from] ^ bit;
      return at;
    } } }`)}`,
});

test.each([
  { reversible: true, threads: 2, maxBytes: 2 ** 28 },
  { reversible: true, threads: 1, maxBytes: 2 ** 27, maxDepth: 11 },
  { reversible: false, threads: 2 },
])("explores words by partitions: %o", async ({ reversible, ...options }) => {
  const layers = [1];
  for (let k = 1; k <= (options.maxDepth ?? 22); k++) layers.push((layers[k - 1] * (23 - k)) / k);
  const observedSizes = [];
  const observer = { layerComplete: (_side, _depth, size) => observedSizes.push(size) };
  const result = await exploreInThreads(createWordSource(reversible), { ...options, observer });
  expect([result.layers, observedSizes]).toEqual([layers, layers]);
  expect(result.reason).toBe(options.maxDepth && "maxDepth");
  expect(result.farthest[0]).toBe(2 ** (layers.length - 1) - 1);
});

test("a worker that fails ends the search with its error", async () => {
  const search = exploreInThreads(createSource(28, { failsInWorkers: true }), { threads: 2 });
  await expect(search).rejects.toThrow("the worker's own error");
});

test("throws InputError when a worker loads different rules", async () => {
  const search = exploreInThreads(createSource(28, { variesByThread: true }), { threads: 2 });
  await expect(search).rejects.toThrow(InputError);
  await expect(search).rejects.toThrow("different starts, goals or children");
});

test("an abort stops the search and terminates the workers", async () => {
  const controller = new AbortController();
  const onProgress = () => process.report.getReport().workers.length > 0 && controller.abort();
  const result = await exploreInThreads(createSource(28), {
    threads: 2,
    signal: controller.signal,
    onProgress,
  });
  expect(result).toMatchObject({ status: "stopped", reason: "aborted" });
  expect(process.report.getReport().workers).toEqual([]);
});

test("threads that cannot be used are an error", async () => {
  const plain = { module: "data:text/javascript,export default { start: 0, children: () => [] }" };
  await expect(exploreInThreads(plain, { threads: 2 })).rejects.toThrow(
    "not packed into dense keys",
  );
  expect((await exploreInThreads(plain)).states).toBe(1);
});
