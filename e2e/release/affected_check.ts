import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { root, runShell } from "../test_support/shell.ts";

const allProjects = [...readdirSync(`${root}/packages`), "tools", "e2e"];

test.each([
  [
    "packages/puzzles-lock/problem.ts",
    ["puzzles-lock", "puzzle-registry", "viewer", "cli", "tools", "e2e"],
  ],
  [
    "packages/trace/mod.ts",
    ["trace", "external-search", "cluster", "viewer", "cli", "tools", "e2e"],
  ],
  ["packages/puzzle-registry/puzzles.ts", ["puzzle-registry", "viewer", "cli", "tools", "e2e"]],
  ["e2e/browser/replay_spec.ts", ["e2e"]],
  ["packages/core-search/mod.ts", allProjects],
  ["tsconfig.base.json", allProjects],
  ["pnpm-lock.yaml", allProjects],
  ["docs/cli.md", ["tools"]],
])("a change to %s selects what depends on it", (file, expected) => {
  const selected = JSON.parse(runShell(`npx nx show projects --affected --json --files=${file}`));
  expect(selected.map((name) => name.replace("@breadthwise/", "")).toSorted()).toEqual(
    expected.toSorted(),
  );
});

test("a second run comes from the cache", () => {
  const command = "npx nx run @breadthwise/puzzles-lock:test";
  runShell(command);
  expect(runShell(command)).toMatch(/Cache:\s+1\/1 hit/);
});
