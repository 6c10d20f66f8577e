import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { record } from "../mod.ts";
import { loadPlayer, recordToFile } from "../node.ts";
import { doublingProblem, createTempPath, formatTrace } from "../test_support/traces.ts";

const largeProblem = { ...doublingProblem, goal: 100_000 };

test("the file contains the events that record yields, and gzip is one stream that a browser can read", async () => {
  const [plainPath, gzipPath] = [createTempPath(), createTempPath("run.jsonl.gz")];
  await recordToFile(plainPath, largeProblem);
  await recordToFile(gzipPath, largeProblem);
  const stream = new Blob([readFileSync(gzipPath)])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"));
  const expected = formatTrace(record(largeProblem));
  expect(readFileSync(plainPath, "utf8") === expected).toBe(true);
  expect((await new Response(stream).text()) === expected).toBe(true);
});

test("the file grows as the search runs", async () => {
  const path = createTempPath();
  const controller = new AbortController();
  const onProgress = () =>
    statSync(path, { throwIfNoEntry: false })?.size > 1e6 && controller.abort();
  const options = { signal: controller.signal, maxStates: 1e6, onProgress };
  expect((await recordToFile(path, { ...doublingProblem, goal: 0 }, options)).reason).toBe(
    "aborted",
  );
});

test("only a finished trace or an empty file is overwritten without force", async () => {
  const path = createTempPath();
  const finishedTrace = formatTrace(record(doublingProblem));
  const protectedCases = [
    ["my notes\n", /not a trace/],
    [finishedTrace.slice(0, 500), /unfinished/],
    [formatTrace(record(doublingProblem, { maxStates: 5 })), /unfinished/],
    [`${finishedTrace}my notes`, /unfinished/],
  ];
  for (const [content, message] of protectedCases) {
    writeFileSync(path, content);
    await expect(recordToFile(path, doublingProblem)).rejects.toThrow(message);
    expect(readFileSync(path, "utf8")).toBe(content);
    await recordToFile(path, doublingProblem, { force: true });
    expect(readFileSync(path, "utf8")).toBe(finishedTrace);
  }
  for (const content of ["", formatTrace(record({ ...doublingProblem, goal: 7 }))]) {
    writeFileSync(path, content);
    await recordToFile(path, doublingProblem);
    expect(readFileSync(path, "utf8")).toBe(finishedTrace);
  }
});

test("a search that cannot start writes nothing, and one that fails keeps its earlier events", async () => {
  const path = createTempPath("run.jsonl.gz");
  await expect(recordToFile(path, doublingProblem, { strategy: "bidirectional" })).rejects.toThrow(
    /parents/,
  );
  expect(existsSync(path)).toBe(false);
  const children = (n) => (n < 10 ? [n + 1] : n.missing());
  await expect(recordToFile(path, { ...doublingProblem, children })).rejects.toThrow(TypeError);
  const player = await loadPlayer(path);
  expect(player.seek(player.length)).toMatchObject({ marked: 10, end: undefined });
});

test("read and write errors name the path", async () => {
  const path = `${createTempPath()}/missing/run.jsonl`;
  await expect(recordToFile(path, largeProblem)).rejects.toThrow(
    `Cannot write ${path}: no such file`,
  );
  await expect(loadPlayer(`${path}.gz`)).rejects.toThrow(`Cannot read ${path}.gz: no such file`);
  const invalidGzipPath = createTempPath("run.gz");
  writeFileSync(invalidGzipPath, Buffer.from("\x1f\x8b is only the magic number", "latin1"));
  await expect(loadPlayer(invalidGzipPath)).rejects.toThrow(/gzip data is damaged.*\(line 1\)/);
});
