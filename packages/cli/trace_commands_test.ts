import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BIN_PATH, createTempDirectory, runCli, runCliJson } from "./test_support/run.ts";

const DOUBLING_MODULE =
  "export default { start: 1n, goal: 100n, children: (n) => [n + 1n, n * 2n] };";
/** With SLOW_CHILDREN set, each state past the 3,000th takes a millisecond, so the search runs until it is signalled. */
const SLOW_MODULE = `export default { start: 0, goal: 60000, children(n) {
  if (process.env.SLOW_CHILDREN && n > 3000) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  return [n + 1];
} };`;

function createWorkspace(files) {
  const cwd = createTempDirectory(files);
  return {
    cwd,
    runText: (...args) => runCli(args, { cwd }),
    runJson: (...args) => runCliJson(args, { cwd }),
    readFile: (name) => readFileSync(join(cwd, name), "utf8"),
    writeFile: (name, content) => writeFileSync(join(cwd, name), content),
  };
}

test("replay shows the layers, a snapshot with its state drawn, and truncation", () => {
  const { runText, runJson, readFile, writeFile } = createWorkspace();
  runText("solve", "sliding", "4 1 2 / 5 0 3", "--trace", "run.jsonl");
  expect(runText("replay", "run.jsonl").stdout).toMatch(
    /backward layers\n0 +1 █+\n[^]*Solved in 5 moves/,
  );
  expect(runText("replay", "run.jsonl", "--at", "6").stdout).toMatch(
    /expanding: forward 0.*\n4 1 2\n5 · 3/,
  );
  expect(runJson("replay", "run.jsonl", "--at", "6")).toMatchObject({
    forward: { head: 1, tail: 1 },
    expanding: {
      id: 0,
      state: [
        [4, 1, 2],
        [5, 0, 3],
      ],
    },
  });
  expect(runText("replay", "run.jsonl", "--at", "999").status).toBe(2);
  writeFile("truncated.jsonl", readFile("run.jsonl").slice(0, 900));
  expect(runText("replay", "truncated.jsonl")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("cut off"),
  });
});

test("verify reports the invalid line and exits 1; diff finds the same line", () => {
  const { runText, readFile, writeFile } = createWorkspace();
  runText("solve", "lock", "02", "--trace", "a.jsonl");
  writeFile("b.jsonl", readFile("a.jsonl").replace('"state":"90"', '"state":"55"'));
  expect(runText("verify", "b.jsonl")).toMatchObject({
    status: 1,
    stdout: 'Wrong at line 8: The rules have no move from "00" to "55".\n',
  });
  expect(runText("diff", "a.jsonl", "b.jsonl")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("first differ at line 8"),
  });
  expect(runText("diff", "a.jsonl", "a.jsonl").status).toBe(0);
});

test("verify trusts the puzzle's reason for an unsolvable board", () => {
  const { runText } = createWorkspace();
  expect(runText("solve", "sliding", "1 2 3 / 5 4 0", "--trace", "run.jsonl").status).toBe(1);
  expect(runText("verify", "run.jsonl")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("reason is trusted"),
  });
});

test.for(["full", "layers"])(
  "an exploration at level %s replays, verifies and resumes",
  (level) => {
    const { runText, runJson, readFile } = createWorkspace();
    const explore = ["explore", "sliding", "2x4", "--trace-level", level, "--trace"];
    const { layers, farthest } = runJson(...explore, "complete.jsonl");
    expect(runJson("replay", "complete.jsonl")).toMatchObject({
      status: "complete",
      layers,
      farthest,
    });
    expect(runText("verify", "complete.jsonl").status).toBe(level === "full" ? 0 : 3);
    expect(runText(...explore, "truncated.jsonl", "--max-states", "5000").status).toBe(3);
    expect(runText("resume", "truncated.jsonl").status).toBe(0);
    expect(readFile("truncated.jsonl") === readFile("complete.jsonl")).toBe(true);
    expect(runText("resume", "truncated.jsonl").stdout).toMatch(/finished already/);
  },
);

test("a user module is loaded from --problem, and never from a path in the trace", () => {
  const { runText, runJson, readFile, writeFile } = createWorkspace({
    "model.ts": DOUBLING_MODULE,
    "side_effect.ts": 'console.log("ran")',
  });
  runText("solve", "./model.ts", "--trace", "run.jsonl", "--max-states", "20");
  expect(runText("resume", "run.jsonl").stderr).toMatch(/--problem/);
  const { path } = runJson("resume", "run.jsonl", "--problem", "./model.ts");
  expect(runJson("replay", "run.jsonl").path).toEqual(path);
  expect(runJson("verify", "run.jsonl", "--problem", "./model.ts").unchecked).toEqual([]);
  writeFile(
    "named.jsonl",
    readFile("run.jsonl").replace('"format":1', '"format":1,"puzzle":"./side_effect.ts"'),
  );
  expect(runText("verify", "named.jsonl")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("is not a built-in puzzle"),
  });
});

test.for([
  ["SIGINT", "run.jsonl"],
  ["SIGKILL", "run.jsonl"],
  ["SIGKILL", "run.jsonl.gz"],
])(
  "a writer excludes others, and after its %s, %s still resumes to the same trace",
  async ([signal, name]) => {
    const { cwd, runText, readFile } = createWorkspace({ "slow.ts": SLOW_MODULE });
    const getFileSize = () => statSync(join(cwd, name), { throwIfNoEntry: false })?.size ?? 0;
    for (const args of [
      ["solve", "./slow.ts", "--trace", name],
      ["resume", name, "--problem", "./slow.ts"],
    ]) {
      const targetSize = getFileSize() + 5000;
      const child = spawn(process.execPath, [BIN_PATH, ...args], {
        cwd,
        env: { ...process.env, SLOW_CHILDREN: "1" },
      });
      const exit = once(child, "exit");
      while (getFileSize() < targetSize && child.exitCode === null) await setTimeout(5);
      expect(runText("resume", name, "--problem", "./slow.ts")).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("another search is writing it"),
      });
      child.kill(signal);
      expect(await exit).toEqual(signal === "SIGINT" ? [3, null] : [null, signal]);
      expect(readdirSync(cwd).sort()).toEqual([name, "slow.ts"]);
    }
    expect(runText("resume", name, "--problem", "./slow.ts", "--json").status).toBe(0);
    runText("solve", "./slow.ts", "--trace", "complete.jsonl", "--json");
    const resumed = name.endsWith(".gz")
      ? gunzipSync(readFileSync(join(cwd, name))).toString()
      : readFile(name);
    expect(resumed === readFile("complete.jsonl")).toBe(true);
  },
);

test.skipIf(!existsSync("/dev/full"))("a full disk gives a one-line error", () => {
  expect(runCli(["solve", "lock", "0202", "--trace", "/dev/full"])).toMatchObject({
    status: 2,
    stderr: "breadthwise: Cannot write /dev/full: no space left on device\n",
  });
});

test("a user module's trace has text and a fingerprint, and resume rejects changed rules", () => {
  const createModule = (children) =>
    `export default { start: 0, goal: 50, children: (n) => ${children}, formatState: (n) => "floor " + n };`;
  const { runText, readFile, writeFile } = createWorkspace({
    "old.ts": createModule("[n + 1]"),
    "new.ts": createModule("[n + 1, 50]"),
  });
  runText("solve", "./old.ts", "--trace", "run.jsonl", "--max-states", "40");
  expect(runText("replay", "run.jsonl", "--at", "2").stdout).toContain("\nfloor 0");
  expect(runText("resume", "run.jsonl", "--problem", "./new.ts").stderr).toMatch(/fingerprint/);
  writeFile("run.jsonl", readFile("run.jsonl").replace(/,"fingerprint":".*?"/, ""));
  expect(runText("resume", "run.jsonl", "--problem", "./new.ts").stderr).toMatch(/search emits/);
  expect(runText("resume", "run.jsonl", "--problem", "./old.ts", "--trust-recorded").status).toBe(
    0,
  );
  expect(runText("resume", "run.jsonl", "--problem", "./new.ts").stderr).toMatch(/disagrees/);
});

test.skipIf(process.platform === "win32")("a failed export leaves no file", () => {
  const { cwd, runText } = createWorkspace();
  runText("solve", "lock", "0505", "--trace", "run.jsonl");
  const command = [process.execPath, BIN_PATH, "export", "run.jsonl", "--output", "out.json"];
  const { status } = spawnSync("sh", ["-c", 'ulimit -f 8 && exec "$@"', "sh", ...command], { cwd });
  expect([status, readdirSync(cwd)]).toEqual([2, ["run.jsonl"]]);
});

test("export writes one JSON document, and overwrites nothing", () => {
  const { runText, readFile } = createWorkspace();
  runText("solve", "lock", "0505", "--trace", "run.jsonl");
  const printed = runText("export", "run.jsonl", "--format", "posthoc").stdout;
  expect(JSON.parse(printed).events.at(-1).type).toBe("end");
  runText("export", "run.jsonl", "--output", "run.trace.json");
  expect(readFile("run.trace.json") === printed).toBe(true);
  expect(runText("export", "run.jsonl", "--output", "run.jsonl").stderr).toMatch(/exists already/);
});

test.for([
  [["solve", "lock", "02", "--trace", "notes.txt"], /not a trace.*--force/],
  [["solve", "lock", "02", "--trace-level", "layers"], /without --trace/],
  [["solve", "lock", "02", "--trace", "a", "--trace-level", "some"], /full or layers/],
  [["solve", "lock", "--batch", "--trace", "a"], /together with --batch/],
  [["replay"], /expected one trace file/],
  [["replay", "missing.jsonl"], /Cannot read missing.jsonl: no such file/],
  [["replay", "."], /Cannot read \.:/],
  [["verify", "notes.txt"], /Cannot read notes.txt: .* \(line 1\)/],
  [["resume", "empty"], /it is empty/],
  [["diff", "notes.txt"], /expected two trace files/],
  [["export", "notes.txt", "--format", "dot"], /only format is posthoc/],
])("%j is rejected", ([args, message]) => {
  const { runText, readFile } = createWorkspace({ "notes.txt": "my notes\n", empty: "" });
  expect(runText(...args)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(readFile("notes.txt")).toBe("my notes\n");
});

test("the trace package and the worker pool are loaded only when they are used", () => {
  const hook = `import { registerHooks } from "node:module";
    registerHooks({ resolve(name, context, next) { console.error(name); return next(name, context); } });`;
  const cwd = createTempDirectory({ "hook.mjs": hook });
  const getLoadedModules = (...args) =>
    runCli(args, { cwd, env: { ...process.env, NODE_OPTIONS: "--import ./hook.mjs" } }).stderr;
  expect(getLoadedModules("solve", "lock", "02", "--trace", "run.jsonl")).toMatch(
    /@breadthwise\/trace[^]*fs-native-extensions/,
  );
  expect(getLoadedModules("verify", "run.jsonl")).not.toContain("fs-native-extensions");
  expect(
    getLoadedModules("solve", "lock", "02") + getLoadedModules("explore", "lock", "02"),
  ).not.toContain("@breadthwise/trace");
  expect(getLoadedModules("solve", "lock", "--batch")).not.toContain("piscina");
});
