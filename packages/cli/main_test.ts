import { puzzles } from "@breadthwise/puzzle-registry";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { commands } from "./commands/registry.ts";
import { BIN_PATH, createTempDirectory, runCli, runCliJson } from "./test_support/run.ts";

const writeUserModule = (body) => createTempDirectory({ "model.ts": `export default ${body}` });

test("draws a solution", () => {
  const { status, stdout } = runCli(["solve", "sliding", "1 2 3 / 4 0 5"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^start +1: 5 left\n1 2 3 +1 2 3\n4 · 5 +4 5 ·\n\nSolved in 1 move \(/);
});

test.each([...puzzles.keys()])("the examples of %s are in its help, and exit 0", async (name) => {
  const { puzzle } = await puzzles.get(name)();
  expect(runCli(["solve", name, "--help"]).stdout).toContain(`breadthwise solve ${name} `);
  for (const args of puzzle.examples)
    expect(runCli(["solve", name, ...args])).toMatchObject({ status: 0, stderr: "" });
});

test.each([...commands.keys()])("%s has an example in its help", (name) => {
  expect(runCli([name, "--help"]).stdout).toMatch(new RegExp(`Examples:\n  breadthwise ${name}`));
});

test("exits 1 for no solution and 3 for a stopped search", () => {
  expect(runCli(["solve", "sliding", "2 1 / 3 0"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("parity"),
  });
  expect(runCli(["solve", "lock", "5555", "--max-depth", "3"])).toMatchObject({
    status: 3,
    stdout: expect.stringContaining("at least 4 turns"),
  });
});

test.each([
  [["solve", "sliding", "1 2 3 / 4 0"], "row 2 has 2 cells"],
  [["solve", "sliding", "1 1 / 2 0"], "tile 1 appears twice"],
  [["solve", "lock", "0202", "--deadends", "020"], '"020" has 3 symbols'],
  [["solve", "lock", "--input", "missing.txt"], "missing.txt: no such file"],
  [["solve", "chess"], 'the puzzle "chess"'],
  [["solve", "./missing.ts"], "no such file"],
  [["solve", "lock", "1", "--max-states", "-4"], "--max-states: expected an integer of at least 0"],
  [["solve", "lock", "1", "--colour"], "Unknown option '--colour'"],
  [["solve", "lock", "1", "--threads", "2"], "several threads"],
  [["solve", "lock", "--batch", "--strategy", "dfs"], "--strategy: expected auto"],
  [["fly"], "the commands are"],
])("%j prints a one-line error and exits 2", (args, message) => {
  const { status, stdout, stderr } = runCli(args);
  expect({ status, stdout, lines: stderr.trim().split("\n").length }).toEqual({
    status: 2,
    stdout: "",
    lines: 1,
  });
  expect(stderr).toContain(message);
});

test("reads stdin, and reports the line of invalid bytes", () => {
  const args = ["solve", "sliding", "--input", "-"];
  expect(runCliJson(args, { input: "\uFEFFboard = [[4,1,2],[5,0,3]]\r\n" }).distance).toBe(5);
  expect(runCliJson(args, { input: Buffer.from("\uFEFF1 2\n0 3", "utf16le") }).distance).toBe(1);
  expect(runCli(args, { input: Buffer.from("1 2\n0 é", "latin1") }).stderr).toMatch(
    /standard input, line 2: .*--encoding/,
  );
});

test("counts and lists solutions", () => {
  const { count, paths } = runCliJson(["solve", "lock", "12", "--all"]);
  expect(count).toBe("3");
  expect(paths.map(String)).toEqual(["00,10,11,12", "00,01,11,12", "00,01,02,12"]);
});

test("explores on threads", () => {
  const { states, layers } = runCliJson(["explore", "lock", "0000000", "--threads", "2"]);
  expect([states, layers.length]).toEqual([1e7, 36]);
});

test("solves a user's module, and escapes control characters in its states", () => {
  const cwd = writeUserModule(String.raw`{ start: "\x1b[2J\x9b", goal: 5n, children: () => [5n] }`);
  expect(runCli(["solve", "./model.ts"], { cwd }).stdout).toContain(String.raw`\u001b[2J\u009b`);
  expect(runCliJson(["solve", "./model.ts"], { cwd }).path).toEqual(["\x1b[2J\x9b", "5"]);
});

test("checks a user's module, alone and before a search", () => {
  const cwd = writeUserModule("{ start: 0, goal: 9, reversible: true, children: (n) => [n + 1] }");
  expect(runCli(["check", "./model.ts"], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("cannot be undone"),
  });
  expect(runCli(["solve", "./model.ts"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot be undone"),
  });
});

test("an error in a user's module is one line with its source location", () => {
  const cwd = writeUserModule("{ start: 0, goal: 9, children: (n) => n.next.all }");
  expect(runCli(["solve", "./model.ts"], { cwd }).stderr).toMatch(
    /^breadthwise: TypeError: .*model\.ts:1:\d+\)\n$/,
  );
});

test("SIGINT aborts a search with exit status 3", async () => {
  const cwd = writeUserModule(
    "{ start: 0, goal: -1, children: (n) => (n === 1e5 && console.error(), [n + 1]) }",
  );
  const child = spawn(process.execPath, [BIN_PATH, "solve", "./model.ts", "--json"], { cwd });
  await once(child.stderr, "data");
  child.kill("SIGINT");
  const [[output], [status]] = await Promise.all([once(child.stdout, "data"), once(child, "exit")]);
  expect({ status, reason: JSON.parse(output).reason }).toEqual({ status: 3, reason: "aborted" });
});

test("a closed pipe ends a listing without an error message", () => {
  const output = execSync(
    `("${process.execPath}" "${BIN_PATH}" solve lock 55555 --all | head -n 1) 2>&1`,
  );
  expect(String(output)).toBe("Solution 1\n");
});
