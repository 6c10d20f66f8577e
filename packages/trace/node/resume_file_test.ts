import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { record } from "../mod.ts";
import { resumeFile } from "../node.ts";
import { forEachGraph, createSearchCases } from "../test_support/graphs.ts";
import { doublingProblem, createTempPath, formatTrace } from "../test_support/traces.ts";

const largeProblem = { start: 1, goal: 30_000, children: (n) => [n + 1, n * 2] };

test("any search, truncated at any byte or stopped by any limit, resumes to the same trace", async () => {
  const path = createTempPath();
  await forEachGraph(async (graph, random) => {
    for (const search of createSearchCases(graph, random)) {
      const { problem } = search;
      const options = { ...search.options, level: random(5) ? "full" : "layers" };
      const fullTrace = Buffer.from(formatTrace(record(problem, options)));
      const firstNewline = fullTrace.indexOf("\n");
      const partialTraces = [
        fullTrace.subarray(0, firstNewline + random(fullTrace.length - firstNewline)),
      ];
      for (const limit of [{ maxStates: random(6) }, { maxDepth: random(3) }]) {
        const events = [...record(problem, { ...options, ...limit })];
        if (events.at(-1).status === "stopped") partialTraces.push(formatTrace(events));
      }
      for (const partialTrace of partialTraces) {
        writeFileSync(path, partialTrace);
        await resumeFile(path, problem);
        assert.equal(readFileSync(path, "utf8"), fullTrace.toString());
      }
    }
  }, 40);
});

test("every prefix of one trace resumes, plain or gzip", async () => {
  const problem = { ...doublingProblem, goal: 5 };
  const fullTrace = formatTrace(record(problem));
  const [plainPath, gzipPath] = [createTempPath(), createTempPath("run.jsonl.gz")];
  for (let byteCount = fullTrace.indexOf("\n"); byteCount < fullTrace.length; byteCount++) {
    writeFileSync(plainPath, fullTrace.slice(0, byteCount));
    await resumeFile(plainPath, problem);
    expect(readFileSync(plainPath, "utf8")).toBe(fullTrace);
  }
  const gzip = gzipSync(fullTrace);
  for (let byteCount = gzip.length - 80; byteCount < gzip.length; byteCount++) {
    writeFileSync(gzipPath, gzip.subarray(0, byteCount));
    await resumeFile(gzipPath, problem);
    expect(gunzipSync(readFileSync(gzipPath)).toString()).toBe(fullTrace);
  }
  expect(readdirSync(dirname(gzipPath))).toEqual(["run.jsonl.gz"]);
});

test.for(["run.jsonl", "run.jsonl.gz"])("trustRecorded reads children from %s", async (name) => {
  const path = createTempPath(name);
  const [compress, decompress] = name.endsWith(".gz") ? [gzipSync, gunzipSync] : [String, String];
  const events = [...record(largeProblem)];
  const recordedEvents = events.slice(0, events.length / 2);
  writeFileSync(path, compress(formatTrace(recordedEvents)));
  const expandedStates = new Set();
  const result = await resumeFile(
    path,
    {
      ...largeProblem,
      children: (n) => (expandedStates.add(n), largeProblem.children(n)),
    },
    { trustRecorded: true },
  );
  expect(decompress(readFileSync(path)).toString() === formatTrace(events)).toBe(true);
  const expandedCount = recordedEvents.filter(({ type }) => type === "dequeue").length - 1;
  expect(expandedCount).toBeGreaterThan(2000);
  const states = recordedEvents.filter(({ type }) => type === "enqueue").map(({ state }) => state);
  // The fingerprint expands the first 64 states, and the path is checked move by move.
  const reexpandedStates = states
    .slice(64, expandedCount)
    .filter((n) => expandedStates.has(n) && !result.path.includes(n));
  expect(reexpandedStates).toEqual([]);
});

test("a resume that is stopped, or has the wrong problem, leaves the file unchanged", async () => {
  const path = createTempPath();
  const originalTrace = formatTrace(record(largeProblem, { maxStates: 5000 }));
  writeFileSync(path, originalTrace);
  expect((await resumeFile(path, largeProblem, { maxStates: 100 })).reason).toBe("maxStates");
  expect((await resumeFile(path, largeProblem, { signal: AbortSignal.abort() })).reason).toBe(
    "aborted",
  );
  await expect(resumeFile(path, { ...largeProblem, start: 2 })).rejects.toThrow(
    /its fingerprint is/,
  );
  expect(readFileSync(path, "utf8") === originalTrace).toBe(true);
  await resumeFile(path, largeProblem, { maxStates: 6000 });
  expect(
    readFileSync(path, "utf8") === formatTrace(record(largeProblem, { maxStates: 6000 })),
  ).toBe(true);
});

test("throws for a corrupt trace, and does not search for a finished one", async () => {
  const path = createTempPath();
  const lines = formatTrace(record(largeProblem, { maxStates: 5000 })).split("\n");
  const corruptTrace = lines.with(4000, "{").join("\n");
  writeFileSync(path, corruptTrace);
  await expect(resumeFile(path, largeProblem)).rejects.toThrow(/not JSON \(line 4001\)/);
  expect(readFileSync(path, "utf8") === corruptTrace).toBe(true);
  writeFileSync(path, formatTrace(record(doublingProblem)));
  expect(await resumeFile(path, () => assert.fail("unexpected search"))).toBeUndefined();
});
