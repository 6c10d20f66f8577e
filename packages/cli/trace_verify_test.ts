import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BIN_PATH, createTempDirectory, runCli } from "./test_support/run.ts";

const WRONG_TRACES = join(import.meta.dirname, "test_support/wrong_traces");

function recordLock(...args) {
  const cwd = createTempDirectory();
  runCli(["solve", "lock", "02", "--trace", "run.jsonl", ...args], { cwd });
  return readFileSync(join(cwd, "run.jsonl"), "utf8");
}

test.for([
  ["combine_lock", /line 1: The mode is "combine"/],
  ["wrong_moves", /move 1 is "wheel 1 down"/],
  ["wrong_result", /distance is 1, but the events give 2/],
  ["wrong_states", /states is 7, but the events give 100/],
])("%s is wrong", ([name, message]) => {
  expect(runCli(["verify", join(WRONG_TRACES, `${name}.jsonl`)])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(message),
  });
});

test("each file gets a record and a line, and the exit status is that of the worst", () => {
  const trace = recordLock();
  const layersTrace = recordLock("--trace-level", "layers");
  const cases = Object.entries({
    correct: [trace, "verified"],
    gzip: [gzipSync(trace), "verified"],
    start: [trace.slice(0, trace.indexOf("\n")), "unproved"],
    stopped: [recordLock("--max-states", "3"), "unproved"],
    layers: [layersTrace, "unproved"],
    unnamed: [trace.replace('"puzzle":"lock",', ""), "unproved"],
    distance: [layersTrace.replaceAll('"distance":2', '"distance":9'), "wrong"],
    unknown: [trace.replace('"lock"', '"lok"'), "invalid"],
  });
  const cwd = createTempDirectory(
    Object.fromEntries(cases.map(([name, [content]]) => [name, content])),
  );
  const { status, stdout } = runCli(["verify", "--json", ...cases.map(([name]) => name)], { cwd });
  expect(status).toBe(2);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject(cases.map(([file, [, expected]]) => ({ file, status: expected })));
  expect(runCli(["verify", "start", "distance", "correct"], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^start: Unproved.*\ndistance: Wrong.*\ncorrect: Verified.*\n$/),
  });
  const unnamed = runCli(["verify", "unnamed"], { cwd });
  expect(unnamed).toMatchObject({ status: 3, stdout: expect.stringContaining("--problem") });
  expect(unnamed.stdout).not.toContain("options.problem");
});

test("stdin is read, plain or gzip", () => {
  const trace = recordLock();
  expect(runCli(["verify", "-"], { input: gzipSync(trace) }).status).toBe(0);
  expect(runCli(["verify"], { input: trace.replace('"90"', '"55"') }).status).toBe(1);
});

test.for([
  ["verify", "wrong_result.jsonl", 1],
  ["diff", "wrong_result.jsonl", 1],
  ["verify", "missing.jsonl", 2],
])(
  "%s with %s keeps exit status %i when its output is closed",
  async ([command, name, expected]) => {
    const child = spawn(process.execPath, [BIN_PATH, command, "wrong_moves.jsonl", name], {
      cwd: WRONG_TRACES,
    });
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await once(child, "exit")).toEqual([expected, null]);
  },
);
