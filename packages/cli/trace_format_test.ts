import { jsonSchema, parseTrace, verify } from "@breadthwise/trace";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createTempDirectory, runCli, runCliJson } from "./test_support/run.ts";

const docsDirectory = new URL("../../docs/", import.meta.url);
const markdown = readFileSync(new URL("trace-format.md", docsDirectory), "utf8");

const extractCodeBlock = (language, start = "") =>
  new RegExp(`\`\`\`${language}\n(${start}[^]*?)\`\`\``).exec(markdown)[1];
const isMissingProgram = (program) => spawnSync(program, ["--version"]).status !== 0;

test("the published JSON Schema equals jsonSchema()", () => {
  expect(
    JSON.parse(readFileSync(new URL("trace-format.schema.json", docsDirectory), "utf8")),
  ).toEqual(jsonSchema());
});

test("the documented trace passes verification", () => {
  expect(verify(parseTrace(extractCodeBlock("jsonl")))).toMatchObject({
    isCorrect: true,
    isFinished: true,
  });
});

test.skipIf(isMissingProgram("python3"))("the documented Python search passes every check", () => {
  const { stdout } = spawnSync("python3", ["-c", extractCodeBlock("python")]);
  const cwd = createTempDirectory({ "lock.jsonl": stdout });
  expect(runCliJson(["verify", "lock.jsonl"], { cwd })).toMatchObject({
    isCorrect: true,
    unchecked: [],
  });
  expect(runCliJson(["replay", "lock.jsonl"], { cwd })).toMatchObject({
    path: ["000", "010", "020", "029"],
  });
});

test("the documented format-2 trace passes verification", () => {
  const events = parseTrace(extractCodeBlock("jsonl", '{"type":"start","format":2'));
  expect(verify(events)).toMatchObject({ isCorrect: true, isFinished: true });
});

test.skipIf(isMissingProgram("python3"))(
  "the documented Python Dijkstra passes every check",
  () => {
    const { stdout } = spawnSync("python3", ["-c", extractCodeBlock("python", "import heapq")]);
    const cwd = createTempDirectory({ "roads.jsonl": stdout, "roads.mjs": extractCodeBlock("js") });
    expect(
      runCliJson(["verify", "roads.jsonl", "--problem", "./roads.mjs"], { cwd }),
    ).toMatchObject({
      status: "verified",
      unchecked: [],
    });
    expect(runCliJson(["replay", "roads.jsonl"], { cwd })).toMatchObject({
      distance: 6.5,
      path: ["a", "c", "b", "d"],
    });
  },
);

test.skipIf(isMissingProgram("jq"))("the documented jq recipe lists the layers", () => {
  const cwd = createTempDirectory();
  runCli(["explore", "lock", "1", "--trace", "run.jsonl"], { cwd });
  const { stdout } = spawnSync(extractCodeBlock("sh", "jq "), {
    cwd,
    shell: true,
    encoding: "utf8",
  });
  expect(stdout).toBe(
    [1, 2, 2, 2, 2, 1].map((size, depth) => `forward ${depth} ${size}\n`).join(""),
  );
});
