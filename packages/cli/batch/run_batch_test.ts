import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { BIN_PATH, createTempDirectory, runCli } from "../test_support/run.ts";

/**
 * Runs a batch of the lock puzzle, wrapped so that each result has the `threadId` that computed it.
 * The first search blocks for longer than the main thread's budget, whatever the machine's speed.
 * `onWorkerLoad` and `onWorkerSearch` are statements that run in worker threads only.
 */
function runLockBatch(lines, { threads = "2", onWorkerLoad = "", onWorkerSearch = "" }) {
  const cwd = createTempDirectory({
    "lock.mjs": `import { isMainThread, threadId } from "node:worker_threads";
      import { loadPuzzle } from "${import.meta.resolve("@breadthwise/puzzle-registry")}";
      const lock = await loadPuzzle("lock");
      let delayMs = isMainThread ? 200 : 0;
      if (!isMainThread) { ${onWorkerLoad} }
      function search(input, options) {
        if (!isMainThread) { ${onWorkerSearch} }
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delayMs);
        delayMs = 0;
        const finish = () => ({ ...lock.search(input, options).finish(), threadId });
        return { finish, finishAsync: async () => finish() };
      }
      export default { ...lock, search };`,
  });
  return runCli(["solve", "./lock.mjs", "--batch", "--threads", threads], {
    cwd,
    input: lines.join("\r\n"),
    timeout: 60_000,
  });
}

const TARGETS = Array.from({ length: 3000 }, (_, index) =>
  String((index * 7919) % 100_000).padStart(5, "0"),
);
const LINES = TARGETS.map((target) => JSON.stringify({ target }));

test.each([
  ["1", false],
  ["2", true],
])(
  "a batch on %s threads preserves input order, and continues after an invalid line",
  (threads, usesWorker) => {
    const { status, stdout } = runLockBatch(LINES.with(2900, "{oops"), { threads });
    const results = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(results.map(({ path, status }) => path?.at(-1) ?? status)).toEqual(
      TARGETS.with(2900, "invalid"),
    );
    expect(status).toBe(2);
    expect(results[0].threadId).toBe(0);
    expect(results.at(-1).threadId > 0).toBe(usesWorker);
  },
);

test.each([
  [{ onWorkerLoad: 'throw new Error("load failed");' }, /^breadthwise: Cannot load .*load failed/],
  [{ onWorkerLoad: "process.exit(7);" }, /^breadthwise: .*exited with code.* 7/],
  [{ onWorkerSearch: "process.exit(7);" }, /^breadthwise: .*exited with code.* 7/],
])("a batch exits 2 when a worker fails: %j", (options, message) => {
  expect(runLockBatch(LINES.slice(0, 50), options)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

const parseJsonLines = (text) =>
  String(text)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Runs `script` in bash, where `"$@"` is the command. Its clock is 1,000 times too fast, so a batch starts workers. */
function runInShell(script, files) {
  const cwd = createTempDirectory({
    ...files,
    "clock.mjs":
      "const now = performance.now.bind(performance); performance.now = () => 1000 * now();",
  });
  const command = [process.execPath, "--import", "./clock.mjs", BIN_PATH];
  return spawnSync("bash", ["-c", script, "bash", ...command], { cwd, encoding: "utf8" });
}

test("a line with invalid bytes is reported by its number", () => {
  const input = Buffer.from('{"target":"1"}\n\n{"target":"é"}\n{"target":"2"}', "latin1");
  expect(parseJsonLines(runCli(["solve", "lock", "--batch"], { input }).stdout)).toMatchObject([
    { distance: 1 },
    { line: 3, error: expect.stringContaining("--encoding") },
    { distance: 2 },
  ]);
});

test.skipIf(process.platform !== "linux").each([
  ["--words is a pipe", ""],
  ["the address space is limited", "ulimit -v 3000000;"],
])("a batch on two threads finishes when %s", (_, prefix) => {
  const { status, stdout } = runInShell(
    `${prefix} "$@" solve word-ladder --batch --threads 2 --input pairs.txt --words <(echo hot dot)`,
    { "pairs.txt": "hit dot\n".repeat(20) },
  );
  expect(parseJsonLines(stdout).map(({ distance }) => distance)).toEqual(new Array(20).fill(2));
  expect(status).toBe(0);
});

test.skipIf(process.platform === "win32").each([
  ["waiting for input", ""],
  ["searching", `${JSON.stringify({ target: "5".repeat(30) })}\n`],
])("SIGINT ends a batch with exit status 3 while it is %s", async (_, nextLine) => {
  const child = spawn(process.execPath, [BIN_PATH, "solve", "lock", "--batch"]);
  onTestFinished(() => child.kill("SIGKILL"));
  child.stdin.write(`{"target":"1"}\n${nextLine}`);
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([3, null]);
});
