import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { explore, shortestPath } from "../mod.ts";
import { createHypercube } from "../test_support/hypercube.ts";

/** Runs `shortestPath` in a new process, whose heap is its own. */
function solveInNewProcess(nodeOptions, argumentsSource) {
  const script = `import { shortestPath } from "${import.meta.resolve("../mod.ts")}";
    class Board { #cells; constructor(n) { this.n = n; this.#cells = new Array(1000).fill(n); } }
    console.log(JSON.stringify({ ...shortestPath(${argumentsSource}), peakKiB: process.resourceUsage().maxRSS }));`;
  return JSON.parse(
    execFileSync(process.execPath, [...nodeOptions, "--input-type=module", "-e", script]),
  );
}

test.each([
  [
    "keyed states",
    "{ start: [1], goal: [0], key: ([n]) => n, children: ([n]) => [0, 1].map((bit) => Array(20).fill(2 * n + bit)) }",
  ],
  [
    "plain states",
    "{ start: [1], goal: [0], children: ([n]) => [0, 1].map((bit) => Array(20).fill(2 * n + bit)) }",
  ],
  [
    "endless children",
    "{ start: [1], goal: [0], key: (state) => state[0] ?? 2, *children() { for (;;) yield new Board(1); } }",
  ],
  [
    "a long path",
    "{ start: 0, goal: 3e6, packed: { size: 4e6, encode: Number, decode: (n) => Array(30).fill(n), children: (n, out, at) => ((out[at] = n + 1), at + 1) } }",
  ],
])("%s stop at the heap limit", (_, problemSource) => {
  const result = solveInNewProcess(["--max-old-space-size=128"], problemSource);
  expect(result).toMatchObject({
    status: "stopped",
    reason: "maxBytes",
    memory: { limit: "heap" },
  });
});

test("maxBytes covers private fields", () => {
  const problemSource =
    "{ start: new Board(1), goal: new Board(0), key: ({ n }) => n, children: ({ n }) => [new Board(2 * n), new Board(2 * n + 1)] }";
  const result = solveInNewProcess([], `${problemSource}, { maxBytes: 2 ** 27 }`);
  expect(result).toMatchObject({ status: "stopped", memory: { limit: "maxBytes" } });
  expect(result.peakKiB).toBeLessThan(2 ** 19);
});

test("maxBytes covers the path", () => {
  const packed = {
    size: 2 ** 20,
    encode: Number,
    decode: (n) => Array(100).fill(n),
    children: (n, out, at) => ((out[at] = n + 1), at + 1),
  };
  const result = shortestPath({ start: 0, goal: 200_000, packed }, { maxBytes: 2 ** 26 });
  expect(result).toMatchObject({ status: "stopped", reason: "maxBytes", atLeast: 200_000 });
});

test("an abort ends an iterator of children that never ends", () => {
  const controller = new AbortController();
  function* children() {
    for (let n = 0; ; n++) yield n === 5000 ? (controller.abort(), n) : n;
  }
  expect(shortestPath({ start: 0, goal: -1, children }, { signal: controller.signal }).reason).toBe(
    "aborted",
  );
});

test("a stopped exploration of dense keys reports the bytes that it needs", () => {
  const { memory } = explore(createHypercube(20), { maxBytes: 2 ** 18 });
  expect(memory).toEqual({ limit: "maxBytes", requiredBytes: (3 * 2 ** 20) / 8 });
  expect(explore(createHypercube(20), { maxBytes: memory.requiredBytes }).status).toBe("complete");
});
