import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN_PATH, createTempDirectory, runCli, runCliJson } from "./test_support/run.ts";

/** From 1, add 1 for a cost of 1 or triple for 2.5. The 6 states above a level of 10 are dead ends. */
const GAME = `export default (level) => ({
  start: 1,
  goal: Number(level),
  edges: (n) => n >= level ? [] : [{ to: n + 1, label: "add" }, { to: 3 * n, cost: 2.5, label: "triple" }],
});`;
const BOARD = "oGIBBBoGICCCAAIJoooDDJoKoHEEoKoHFFFo";

test("a saved table of a level gives each kind of hint", () => {
  const cwd = createTempDirectory({ "game.js": GAME });
  const summary = runCliJson(["table", "game.js", "10", "--out", "t"], { cwd });
  expect(summary).toMatchObject({
    status: "complete",
    states: 10,
    deadEndCount: 6,
    greatestDistance: 6,
    farthest: 4,
    bytes: readFileSync(join(cwd, "t")).length,
  });
  expect(readdirSync(cwd)).toEqual(["game.js", "t"]);
  for (const tableArgs of [["--table", "t"], []]) {
    const hints = ["3", "10", "12", "11"].map((state) => {
      const args = ["hint", "game.js", "10", ...tableArgs, "--state", state, "--json"];
      const { status, stdout } = runCli(args, { cwd });
      return [status, JSON.parse(stdout)];
    });
    expect(hints).toEqual([
      [0, { status: "solved", distance: 3.5, next: 9, move: "triple" }],
      [0, { status: "solved", distance: 0 }],
      [1, { status: "unreachable" }],
      [3, { status: "unknown" }],
    ]);
  }
  expect(runCli(["hint", "game.js", "11", "--table", "t"], { cwd }).status).toBe(2);
});

test("Rush Hour's table has its cluster, and hints lead to a goal", () => {
  const cwd = createTempDirectory();
  expect(runCli(["table", "rush-hour", BOARD, "--out", "t"], { cwd }).stdout).toMatch(
    /304 states with a solution and 0 dead ends; the greatest distance is 10 .*\nWrote [\d,]+ bytes to t/,
  );
  expect(runCli(["hint", "rush-hour", BOARD]).stdout).toMatch(
    /Next move: \w \w+ \d\. The goal is 10 moves away/,
  );
  const args = ["hint", "rush-hour", BOARD, "--table", "t"];
  const { next } = runCliJson(args, { cwd });
  expect(runCliJson([...args, "--state", next], { cwd }).distance).toBe(9);
});

test("--state takes the JSON of a state with a Set and a bigint", () => {
  const cwd = createTempDirectory({
    "game.js": `export default {
      start: { count: 0n, seen: new Set() },
      isGoal: ({ count }) => count === 3n,
      children: ({ count, seen }) => count < 3n ? [{ count: count + 1n, seen: new Set(seen).add(Number(count)) }] : [],
    };`,
  });
  const { next } = runCliJson(["hint", "game.js"], { cwd });
  expect(runCliJson(["hint", "game.js", "--state", JSON.stringify(next)], { cwd }).distance).toBe(
    2,
  );
  expect(runCli(["hint", "game.js", "--state", "[1]"], { cwd }).stderr).toContain(
    "Expected JSON such as",
  );
});

test("--out replaces a table, and another file only with --force", () => {
  const cwd = createTempDirectory({ notes: "keep" });
  const args = ["table", "lock", "02", "--out", "notes"];
  expect(runCli(args, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(readFileSync(join(cwd, "notes"), "utf8")).toBe("keep");
  expect(runCli([...args, "--force"], { cwd }).status).toBe(0);
  expect(runCli([...args, "--max-distance", "1"], { cwd }).status).toBe(3);
  const hintArgs = ["hint", "lock", "02", "--table", "notes", "--state"];
  expect(runCliJson([...hintArgs, "01"], { cwd }).next).toBe("02");
  expect(runCliJson([...hintArgs, "55"], { cwd }).status).toBe("unknown");
});

test.each([
  [["table", "lock", "02", "--out", ".", "--force"], "not a regular file"],
  [["table", "lock", "02", "--out", "missing/t"], "Cannot write missing/t"],
  [["table", "lock", "02", "--force"], "without --out"],
  [["table", "knights", "a1", "h8"], "not single paths"],
  [["hint", "lock", "02", "--table", "missing"], "missing"],
  [["hint", "lock", "02", "--table", "notes"], "(notes)"],
  [["hint", "lock", "02", "--table", "notes", "--timeout", "1"], "together with --timeout"],
])("rejects %j", (args, message) => {
  expect(runCli(args, { cwd: createTempDirectory({ notes: "text" }) })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test("SIGINT stops a table, and leaves the old file", async () => {
  const cwd = createTempDirectory({
    t: "BWTABLE\nold",
    "game.js": `export default {
      start: 0,
      goal: 0,
      reversible: true,
      children: (n) => (n === 5000 && console.log("searching"), [n + 1, n - 1]),
    };`,
  });
  const child = spawn(process.execPath, [BIN_PATH, "table", "game.js", "--out", "t"], { cwd });
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect((await once(child, "exit"))[0]).toBe(3);
  expect(readFileSync(join(cwd, "t"), "utf8")).toBe("BWTABLE\nold");
});
