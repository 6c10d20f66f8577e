import { InputError } from "@breadthwise/core-search";
import { parseTrace, Player, replayResult, verify } from "@breadthwise/trace";
import { spawnSync } from "node:child_process";
import fs, {
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { expect, test, vi } from "vitest";
import { exploreExternal } from "../mod.ts";
import { createProblem, createRandom, createSource, listLayers } from "../test_support/graphs.ts";
import { createDirectory, omitTime, searchGraph } from "../test_support/searches.ts";

const GRAPH = { seed: 6, keys: "words", moves: "reversible", nodeCount: 800, degree: 2 };
const SUPPORT = `${import.meta.dirname}/../test_support`;

const getSizes = (graph) => listLayers(graph).map(({ length }) => length);
const readLog = (path) => readFileSync(`${path}/trace.jsonl`, "utf8");
const readFiles = (path) =>
  readdirSync(path).map((name) => [name, readFileSync(`${path}/${name}`)] as const);

test("a stopped search continues with other limits, and a finished one leaves only its log", async () => {
  using directory = createDirectory();
  using otherDirectory = createDirectory();
  const workDirectory = directory.path;
  const expected = omitTime(await searchGraph(GRAPH, { workDirectory: otherDirectory.path }));
  const stopped = await searchGraph(GRAPH, { workDirectory, maxDepth: 4 });
  expect(replayResult(new Player(parseTrace(readLog(workDirectory))))).toMatchObject({
    reason: "maxDepth",
    layers: stopped.layers,
  });
  expect(new Set(readdirSync(workDirectory).map((name) => /\d+/.exec(name)?.[0]))).toEqual(
    new Set(["3", "4", undefined]),
  );
  await exploreExternal(createSource(GRAPH), { workDirectory, maxDepth: 5 });
  for (const threads of [2, 1])
    expect(omitTime(await searchGraph(GRAPH, { workDirectory, threads }))).toEqual(expected);
  expect(readdirSync(workDirectory)).toEqual(["trace.jsonl"]);
  expect(readLog(workDirectory)).toBe(readLog(otherDirectory.path));
  expect(verify(parseTrace(readLog(workDirectory)), { problem: createProblem(GRAPH) }).status).toBe(
    "unproved",
  );
});

test.each(["dense", "words", "keyed"])(
  "resumes a directory of format 1 with %s keys",
  async (keys) => {
    using directory = createDirectory();
    cpSync(`${SUPPORT}/format_1/${keys}`, directory.path, { recursive: true });
    const graph = { ...GRAPH, keys };
    const depths = [];
    const result = await searchGraph(graph, {
      workDirectory: directory.path,
      onProgress: ({ depth }) => depths.push(depth),
    });
    expect([depths[0], result.layers]).toEqual([2, getSizes(graph)]);
  },
);

test.each([{ keys: "dense" }, { keys: "keyed", moves: "parents", goal: "list", seed: 7 }])(
  "survives SIGKILL at seeded file operations: %o",
  async (fields) => {
    const graph = { ...GRAPH, ...fields };
    const random = createRandom(graph.seed);
    using directory = createDirectory();
    const workDirectory = directory.path;
    const runUntil = (operationNames, operationIndex) => {
      const request = JSON.stringify({ graph, workDirectory, operationNames, operationIndex });
      return spawnSync(process.execPath, [`${SUPPORT}/killed_search.ts`, request]).signal;
    };
    for (let round = 0; round < 4; round++)
      expect(runUntil(["writeFileSync", "renameSync", "rmSync", "fsyncSync"], random(20))).toBe(
        "SIGKILL",
      );
    // Removals take place in a resume, after each layer and in the final clean-up.
    let killCount = 0;
    while (runUntil(["rmSync"], 1 + random(16) + 2 * killCount) === "SIGKILL") killCount++;
    expect(killCount).toBeGreaterThan(0);
    expect(omitTime(await searchGraph(graph, { workDirectory }))).toEqual(
      omitTime(await searchGraph(graph)),
    );
    expect(readdirSync(workDirectory)).toEqual(["trace.jsonl"]);
  },
);

test("resumes a log that ends at any byte of a line", async () => {
  using directory = createDirectory();
  const workDirectory = directory.path;
  await searchGraph(GRAPH, { workDirectory, maxStates: 0 });
  truncateSync(`${workDirectory}/trace.jsonl`, 20);
  await searchGraph(GRAPH, { workDirectory, maxDepth: 3 });
  truncateSync(`${workDirectory}/trace.jsonl`, readLog(workDirectory).length - 9);
  expect((await searchGraph(GRAPH, { workDirectory })).layers).toEqual(getSizes(GRAPH));
});

test.each(["dense", "words"])("names each damaged or missing file of %s keys", async (keys) => {
  const graph = { ...GRAPH, keys };
  const random = createRandom(1);
  using directory = createDirectory();
  const workDirectory = directory.path;
  await searchGraph(graph, { workDirectory, maxDepth: 3 });
  for (const [name, bytes] of readFiles(workDirectory)) {
    const path = `${workDirectory}/${name}`;
    const index = random(bytes.length - 1);
    const damages =
      name === "trace.jsonl"
        ? [() => writeFileSync(path, bytes.toString().replace('"depth":1,"size":', "$&1"))]
        : [
            () => rmSync(path),
            () => truncateSync(path, index),
            () => writeFileSync(path, bytes.with(index, bytes[index] ^ 4)),
          ];
    for (const damage of damages) {
      damage();
      const search = searchGraph(graph, { workDirectory });
      await expect(search).rejects.toThrow(InputError);
      await expect(search).rejects.toThrow(`Cannot read ${path}`);
      writeFileSync(path, bytes);
    }
  }
  expect((await searchGraph(graph, { workDirectory })).layers).toEqual(getSizes(graph));
});

test("maxDiskBytes bounds the block files, and a higher limit continues", async () => {
  using directory = createDirectory();
  const workDirectory = directory.path;
  let stopCount = 0;
  for (let maxDiskBytes = 0; ; maxDiskBytes += 2000, stopCount++) {
    const onProgress = () => {
      const names = readdirSync(workDirectory).filter((name) => /\.(keys|children)$/.test(name));
      const byteCount = names.reduce(
        (sum, name) => sum + statSync(`${workDirectory}/${name}`).size,
        0,
      );
      expect(byteCount).toBeLessThanOrEqual(maxDiskBytes);
    };
    const { status, reason, layers } = await searchGraph(GRAPH, {
      workDirectory,
      maxDiskBytes,
      onProgress,
    });
    expect(layers).toEqual(
      getSizes(GRAPH).slice(0, status === "complete" ? undefined : layers.length),
    );
    if (status === "complete") break;
    expect(reason).toBe("maxDiskBytes");
  }
  expect(stopCount).toBeGreaterThan(2);
});

test("a full disk stops the search, and the same call continues", async () => {
  using directory = createDirectory();
  const workDirectory = directory.path;
  const write = fs.writeFileSync;
  let writeCount = 0;
  const mock = vi.spyOn(fs, "writeFileSync").mockImplementation((...args) => {
    if (++writeCount < 30) return write(...args);
    throw Object.assign(new Error("ENOSPC: no space left on device"), {
      code: "ENOSPC",
      syscall: "write",
    });
  });
  syncBuiltinESMExports();
  const result = await searchGraph(GRAPH, { workDirectory }).finally(() => {
    mock.mockRestore();
    syncBuiltinESMExports();
  });
  expect(result).toMatchObject({ status: "stopped", reason: "diskFull" });
  expect((await searchGraph(GRAPH, { workDirectory })).layers).toEqual(getSizes(GRAPH));
});

test.each([
  ["another problem", () => {}, { seed: 99 }, "whose fingerprint is"],
  ["another mode", () => {}, { goal: "list" }, "whose mode is"],
  ["another file", (path) => writeFileSync(`${path}/notes.txt`, ""), {}, "notes.txt"],
  ["blocks without a log", (path) => rmSync(`${path}/trace.jsonl`), {}, "not in the log"],
  [
    "another trace",
    (path) => writeFileSync(`${path}/trace.jsonl`, '{"type":"start"}\n'),
    {},
    "not the log of an external search",
  ],
  [
    "a later format",
    (path) =>
      writeFileSync(
        `${path}/trace.jsonl`,
        readLog(path).replace('"external":{"format":1', '"external":{"format":2'),
      ),
    {},
    "Upgrade Breadthwise",
  ],
])("rejects a directory with %s, and leaves it unchanged", async (_, change, fields, message) => {
  using directory = createDirectory();
  const workDirectory = directory.path;
  await searchGraph(GRAPH, { workDirectory, maxDepth: 2 });
  change(workDirectory);
  const files = readFiles(workDirectory);
  await expect(searchGraph({ ...GRAPH, ...fields }, { workDirectory })).rejects.toThrow(message);
  expect(readFiles(workDirectory)).toEqual(files);
});

test("rejects a second coordinator", async () => {
  using directory = createDirectory();
  const workDirectory = directory.path;
  let secondSearch;
  const onProgress = () => (secondSearch ??= searchGraph(GRAPH, { workDirectory }).catch(String));
  expect((await searchGraph(GRAPH, { workDirectory, onProgress })).layers).toEqual(getSizes(GRAPH));
  await expect(secondSearch).resolves.toContain("another search is writing it");
});
