import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createTempDirectory, runCli, runCliJson } from "./test_support/run.ts";

test("explore stops at --max-disk, and the same directory then finishes and replays", () => {
  const directory = createTempDirectory();
  const log = `${directory}/trace.jsonl`;
  const args = ["explore", "sliding", "3x3", "--work-dir", directory];
  const stopped = runCli([...args, "--max-disk", "0.01"]);
  expect([stopped.status, stopped.stdout]).toEqual([3, expect.stringContaining("(--max-disk)")]);
  const stoppedLog = readFileSync(log, "utf8");
  expect(runCli(["resume", log])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--work-dir"),
  });
  expect(readFileSync(log, "utf8")).toBe(stoppedLog);
  expect(runCli(["replay", log]).stdout).toContain("with --work-dir continues it");
  const { layers } = runCliJson(["explore", "sliding", "3x3"]);
  expect(runCliJson(args)).toMatchObject({ status: "complete", layers });
  expect(runCli(args).stdout).toContain("181,440 states in 32 layers");
  expect(runCliJson(["replay", log])).toMatchObject({ status: "complete", layers });
  expect(readdirSync(directory)).toEqual(["trace.jsonl"]);
  expect(runCli(["explore", "sliding", "2x4", "--work-dir", directory]).stderr).toContain(
    "belongs to another search",
  );
});

test("solve finds a path that verify accepts", () => {
  const directory = createTempDirectory();
  const result = runCliJson([
    "solve",
    "sliding",
    "8 6 7 / 2 5 4 / 3 0 1",
    "--work-dir",
    directory,
    "--threads",
    "2",
  ]);
  expect([result.distance, result.moves.length, result.path.at(-1).flat()]).toEqual([
    31,
    31,
    [1, 2, 3, 4, 5, 6, 7, 8, 0],
  ]);
  expect(runCliJson(["verify", `${directory}/trace.jsonl`]).status).toBe("unproved");
});

test("an unsolvable board needs no directory", () => {
  const directory = `${createTempDirectory()}/work`;
  const { status, stdout } = runCli(["solve", "sliding", "2 1 / 3 0", "--work-dir", directory]);
  expect([status, stdout, existsSync(directory)]).toEqual([
    1,
    expect.stringContaining("parity"),
    false,
  ]);
});

test.each(["explore", "solve"])("%s suggests --work-dir when it stops for memory", (command) => {
  expect(runCli([command, "lock", "5555555", "--max-memory", "0.1"]).stdout).toContain(
    "With --work-dir DIR",
  );
});

test.each([
  ["explore lock 00 --max-disk 1", "without --work-dir"],
  ["explore lock 00 --work-dir work --trace run.jsonl", "together with --trace"],
  ["solve lock 00 --work-dir work --count", "together with --count"],
  ["solve ./costs.ts --work-dir work", "edges or cost"],
  ["explore lock 00 --work-dir .", "costs.ts"],
  ["explore lock 00 --work-dir costs.ts", "Cannot write"],
])("rejects %s", (commandLine, message) => {
  const cwd = createTempDirectory({
    "costs.ts": "export default { start: 0, goal: 1, children: () => [1], cost: () => 2 };",
  });
  expect(runCli(commandLine.split(" "), { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(cwd)).toEqual(["costs.ts"]);
});
