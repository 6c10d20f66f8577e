import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTempDirectory, runCli, runCliJson } from "./test_support/run.ts";

/** Nearly every state has a distance of its own. */
const MODULE = `export default {
  start: 1,
  goal: 900,
  edges: (n) => [n + 1, n * 2].filter((to) => to <= 1000).map((to) => ({ to, cost: Math.sqrt(to * (to - n)) })),
};`;

test("each trace command works on a search with costs", () => {
  const cwd = createTempDirectory({ "roots.mjs": MODULE });
  const runText = (...args) => runCli(args, { cwd }).stdout;
  const runJson = (...args) => runCliJson(args, { cwd });
  const { distance, path, stats } = runJson("solve", "./roots.mjs", "--trace", "a.jsonl");
  expect(runJson("verify", "a.jsonl", "--problem", "./roots.mjs").status).toBe("verified");
  expect(runJson("replay", "a.jsonl")).toMatchObject({
    distance,
    path,
    stats: { marked: stats.marked },
  });
  const summary = runText("replay", "a.jsonl");
  expect(summary).toMatch(/Solved at a cost of \d/);
  expect(summary.split("\n").length).toBeLessThan(35);
  expect(runText("replay", "a.jsonl", "--at", "4")).toContain(
    "forward: 2 marked, 1 expanded, 0 replaced, 1 queued: 2 at 1.414213562",
  );
  expect(runJson("replay", "a.jsonl", "--at", "4").forward.queued).toBe(1);

  runText("solve", "./roots.mjs", "--trace", "b.jsonl", "--max-states", "20");
  const comparison = runText("diff", "a.jsonl", "b.jsonl");
  expect(comparison).toMatch(/^forward 1\.414213562 +1 +1$/m);
  expect(comparison).toMatch(/^forward [\d.]+ +1 +- +≠$/m);
  runText("resume", "b.jsonl", "--problem", "./roots.mjs");
  expect(readFileSync(join(cwd, "b.jsonl"), "utf8")).toBe(
    readFileSync(join(cwd, "a.jsonl"), "utf8"),
  );
  expect(JSON.parse(runText("export", "a.jsonl", "--format", "posthoc")).events.at(-1).g).toBe(
    distance,
  );
});

const MAZES = [
  ["S...#...", ".##...#.", "....#..G", "--octile"],
  ["1163", "1081", "2136", "--costs", "--start", "0,0", "--goal", "2,3"],
];

test.each(["auto", "one-way", "bidirectional"])(
  "mazes with costs verify with strategy %s",
  (strategy) => {
    for (const maze of MAZES) {
      const cwd = createTempDirectory();
      runCli(["solve", "maze", ...maze, "--strategy", strategy, "--trace", "a.jsonl"], { cwd });
      expect(readFileSync(join(cwd, "a.jsonl"), "utf8")).toMatch(/^{"type":"start","format":2,/);
      expect(runCliJson(["verify", "a.jsonl"], { cwd })).toMatchObject({ status: "verified" });
    }
  },
);
