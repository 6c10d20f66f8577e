import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createTempDirectory, runCli, runCliJson } from "./test_support/run.ts";

/** Each case has `args`, the `expected` result fields, and `files`, whose characters are bytes. */
const CASES = readFileSync(`${import.meta.dirname}/test_support/input_cases.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(CASES)("$id", ({ args, files = {}, expected }) => {
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text, "latin1")]);
  const cwd = createTempDirectory(Object.fromEntries(entries));
  const { status, stdout, stderr } = runCli([...args, "--json"], { cwd });
  if (expected.status === "invalid") {
    expect(status).toBe(2);
    expect(stderr).toContain(expected.mentions ?? "Cannot read");
  } else {
    expect(stderr).toBe("");
    expect(JSON.parse(stdout)).toMatchObject(expected);
  }
});

test.each([
  ["sliding", "[[1,2,3],[4,0,5]]", 1],
  ["lock", '["0001"]\r\n"0002"', 4],
  ["snakes-ladders", "[[-1,-1],[-1,3]]", 1],
  ["word-ladder", '"hit"\n"dot"\n["hot","dot"]', 2],
  ["frog-jump", "[0,1,3]", 2],
  ["bus-routes", "[[1,2,7],[3,6,7]]\n1\n6", 2],
])("%s reads one test-case panel, and rejects two", (name, panel, distance) => {
  const args = ["solve", name, "--input", "-"];
  expect(runCliJson(args, { input: panel }).distance).toBe(distance);
  expect(runCli(args, { input: `${panel}\n${panel}` }).stderr).toContain("give one test case");
});

test.each([
  [["sliding", ...Array.from("867254301")], 31],
  [["--diagonal", "maze", "S.", ".G"], 1],
  [["--symbols", "maze", "lock", "a"], 1],
  [["--blocked", "b3", "knights", "a1", "c2"], 1],
  [["lock", "--deadends", "0001", "0002"], 4],
  [["lock", "--symbols", "-ab", "--", "-a"], 1],
  [["snakes-ladders", "-1", "-1", "/", "-1", "3"], 1],
])("reads the arguments %j", (args, distance) => {
  expect(JSON.parse(runCli(["solve", "--json", ...args]).stdout).distance).toBe(distance);
});

test.each([
  [["knights", "a1", "h8", "--blocked", "b3", "c2"], '"c2" follows its value'],
  [["knights", "--blocked", "b3", "c2", "a1"], '"c2" follows its value'],
  [["lock", "1", "--input", "--json"], "--input: its value is missing"],
  [["--colour", "lock", "1"], "Unknown option '--colour'"],
  [["lock", "--input", "-", "--encoding", "utf-9"], '"utf-9"'],
])("rejects the arguments %j", (args, message) => {
  expect(runCli(["solve", ...args], { input: "1" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
