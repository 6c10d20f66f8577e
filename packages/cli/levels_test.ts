import { expect, test } from "vitest";
import { createTempDirectory, runCli, runCliJson } from "./test_support/run.ts";

/** A level is a goal. Moves add 1 or 2 below 100, so the distance is half the goal, rounded up. */
const COUNTER = `export default (level) => ({
  start: 0,
  goal: Number(level.goal ?? level),
  children: (n) => (n < 100 ? [n + 1, n + 2] : []),
});`;
const ECHO = `export default (level) => ({ start: level, isGoal: () => true, children: () => [] });`;
const DENSE = `export default (level) => ({
  start: 0,
  packed: {
    size: 2 ** level,
    encode: (state) => state,
    decode: (key) => key,
    children(key, out, at) {
      for (let bit = 0; bit < level; bit++) out[at++] = key ^ (1 << bit);
      return at;
    },
  },
});`;

const toLines = (records) => records.map((record) => JSON.stringify(record)).join("\n");

function checkDistances(input, args = [], source = COUNTER) {
  const cwd = createTempDirectory({ "game.js": source });
  return runCli(["solve", "game.js", "--batch", "--check-distance", ...args], { cwd, input });
}

test.each([
  [["--input", "level.txt"], "[1]\n  #\n"],
  [["--input", "level.json"], { rows: [1] }],
  [["--input", "level.json", "--level-format", "text"], '{"rows":[1]}'],
  [["--input", "-"], "123"],
  [["--input", "-", "--level-format", "json"], 123],
  [["#@ #", "[2]"], "#@ #\n[2]"],
])("%j gives the level %j", (args, level) => {
  const cwd = createTempDirectory({
    "game.js": ECHO,
    "level.txt": "\uFEFF[1]\r\n  #\r\n",
    "level.json": '{"rows":[1]}',
  });
  expect(runCliJson(["solve", "game.js", ...args], { cwd, input: "123" }).path).toEqual([level]);
});

test("check, --count and explore on threads take a level", () => {
  const cwd = createTempDirectory({ "game.js": COUNTER, "dense.js": DENSE });
  expect(runCliJson(["check", "game.js", "5"], { cwd }).findings).toEqual([]);
  expect(runCliJson(["solve", "game.js", "5", "--count"], { cwd }).count).toBe("3");
  const args = ["explore", "dense.js", "21", "--level-format", "json", "--threads", "2"];
  expect(runCliJson(args, { cwd }).states).toBe(2 ** 21);
});

test.each(["()", "(goal = 4)"])(
  "a function with the parameters %s needs no level",
  (parameters) => {
    const source = `export default ${parameters} => ({ start: 0, goal: 4, children: (n) => [n + 1] });`;
    const cwd = createTempDirectory({ "game.js": source });
    expect(runCliJson(["solve", "game.js"], { cwd }).distance).toBe(4);
  },
);

test.each([
  [COUNTER, [], "game.js needs one"],
  [COUNTER, ["1", "--input", "game.js"], "both as an argument and in game.js"],
  [COUNTER, ["{", "--level-format", "json"], "the level as JSON"],
  [COUNTER, ["1", "--level-format", "yaml"], "expected text or json"],
  ["export default () => ({ start: 0 });", ["1"], "Cannot take input"],
  ["export default { start: 0 };", ["--level-format", "json"], "it takes no level"],
  ["export default (level) => 7;", ["1"], "returned 7, not a problem"],
  ["export default async (level) => { throw 1; };", ["1"], "returned a promise"],
  ['export default (level) => { throw new Error("no player"); };', ["1"], "no player"],
])("rejects %s with %j", (source, args, message) => {
  const cwd = createTempDirectory({ "game.js": source });
  expect(runCli(["solve", "game.js", ...args], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ["level.txt", COUNTER],
  ["level.json", COUNTER],
  ["level.txt", COUNTER.replace("start: 0,", "start: 0, cost: (from, to) => 0.5 + to - from,")],
])("resume and verify read the level of %s from the trace", (name, source) => {
  const cwd = createTempDirectory({
    "game.js": source,
    "level.txt": "40\n",
    "level.json": '{"goal":40,"tags":[{"$set":1},null]}',
    "other.txt": "41\n",
  });
  const solveArgs = ["solve", "game.js", "--input", name];
  const traceArgs = ["run.jsonl", "--problem", "game.js"];
  const { distance } = runCliJson(solveArgs, { cwd });
  expect(runCli([...solveArgs, "--max-states", "9", "--trace", "run.jsonl"], { cwd }).status).toBe(
    3,
  );
  for (const command of ["resume", "verify"]) {
    expect(runCli([command, ...traceArgs, "--input", "other.txt"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("a different level"),
    });
  }
  expect(runCliJson(["resume", ...traceArgs], { cwd })).toMatchObject({
    status: "solved",
    distance,
  });
  expect(runCli(["verify", ...traceArgs], { cwd }).status).toBe(0);
  expect(runCli(["verify", ...traceArgs, "--input", name], { cwd }).status).toBe(0);
  expect(runCli(["verify", "run.jsonl", "--input", name], { cwd }).stderr).toContain(
    "unless --problem",
  );
});

test("--check-distance passes equal distances, and lists only those that differ", () => {
  const equalLines = [
    { level: "4", distance: 2 },
    { level: { goal: 500 }, distance: null },
  ];
  expect(checkDistances(toLines(equalLines))).toMatchObject({
    status: 0,
    stdout: "Checked 2 distances: 2 equal.\n",
  });
  const differentLines = [
    { name: "easy", level: "4", distance: 3 },
    { level: "4", distance: null },
    { id: 7, level: "500", distance: 250 },
  ];
  const { status, stdout } = checkDistances(toLines([...equalLines, ...differentLines]));
  expect(status).toBe(1);
  expect(stdout.split("\n")).toEqual([
    'line 3 ("easy"): expected 3, found 2',
    "line 4: expected no solution, found 2",
    "line 5 (7): expected 250, found no solution",
    "Checked 5 distances: 2 equal, 3 different.",
    "",
  ]);
});

test.each([
  ['{"level":"4"}', [], 2, "distance: it is missing"],
  ['{"level":"4","distance":"2"}', [], 2, "expected a number or null"],
  ['{"distance":2}', [], 2, "needs one"],
  ["4", [], 2, "expected a JSON object"],
  ["\n", [], 2, "no line to check"],
  ['{"level":"90","distance":45}', ["--max-states", "5"], 3, "--max-states"],
  ['{"level":"500","distance":null}', ["--max-distance", "5"], 3, "--max-distance"],
])("--check-distance never passes %j with %j", (input, args, expectedStatus, message) => {
  const { status, stdout, stderr } = checkDistances(input, args);
  expect(status).toBe(expectedStatus);
  expect(stdout + stderr).toContain(message);
});

test("--check-distance compares within the precision written, for a built-in puzzle", () => {
  const texts = ["1.4", "1.41", "1.4142135623730951", "14.1e-1", "1", "1.40", "1.415"];
  const input = texts.map((text) => `{"grid":["S.",".G"],"distance":${text}}`).join("\n");
  const args = ["solve", "maze", "--octile", "--batch", "--check-distance", "--json"];
  const lines = runCli(args, { input }).stdout.trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line).check)).toEqual(
    texts.map((_, index) => (index < 4 ? "equal" : "different")),
  );
});

test("workers check levels, with a timeout for each line", () => {
  // The first line exhausts the main thread's budget, so workers process the others.
  const endless = { level: "-1", distance: null };
  const lines = Array.from({ length: 40 }, (_, goal) => ({
    level: String(goal),
    distance: goal === 30 ? 0 : Math.ceil(goal / 2),
  }));
  const { status, stdout } = checkDistances(
    toLines([endless, ...lines]),
    ["--threads", "2", "--timeout", "0.5"],
    COUNTER.replace("n < 100", "true"),
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(/^line 1: .*--timeout\)\nline 32: .*\n.*39 equal, 1 different, 1 stopped/);
});
