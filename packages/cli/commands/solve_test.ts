import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { BIN_PATH, createTempDirectory, runCli } from "../test_support/run.ts";

function runModule(command, source, ...args) {
  const cwd = createTempDirectory({ "problem.mjs": source });
  return runCli([command, "./problem.mjs", ...args], { cwd });
}

test("reports a mutated argument together with the findings after it", () => {
  const source = `export default { start: [1, 0], goal: [0, 4], reversible: true,
    children(pair) { pair.sort(); return pair[1] < 4 ? [[0, pair[1] + 1]] : []; } };`;
  const { status, stderr } = runModule("solve", source);
  expect(status).toBe(2);
  expect(stderr).toMatch(/mutates its argument.*reversible is true/);
});

test("names the right field for a misnamed children", () => {
  const { stderr } = runModule(
    "solve",
    "export default { start: 0, goal: 1, neighbors: (n) => [n + 1] };",
  );
  expect(stderr).toContain("Name it children");
});

test("prints states by formatState, with control characters escaped", () => {
  const source =
    "export default { start: 0, goal: 1, children: (n) => [n + 1], formatState: (n) => `top${n}\\nend\\u001b` };";
  expect(runModule("solve", source).stdout).toMatch(/top0 +top1\nend\\u001b +end\\u001b\n/);
});

test("a stop for memory says how much dense keys need", () => {
  const { status, stdout } = runCli(["explore", "lock", "0000000", "--max-memory", "1"]);
  expect(status).toBe(3);
  expect(stdout).toContain("It finishes with --max-memory 4.");
  expect(runCli(["explore", "lock", "0000000", "--max-memory", "4"]).status).toBe(0);
});

// This lock has about 2 × 10^11 shortest solutions.
const LIST_ARGS = ["solve", "lock", "5555", "--all", "--json"];

test("--timeout ends --all with valid JSON", () => {
  const { status, stdout } = runCli([...LIST_ARGS, "--timeout", "0.5"]);
  expect(status).toBe(3);
  expect(JSON.parse(stdout)).toMatchObject({ status: "stopped", reason: "timeout" });
});

test.skipIf(process.platform === "win32")("SIGINT ends --all with exit status 3", async () => {
  const child = spawn(process.execPath, [BIN_PATH, ...LIST_ARGS]);
  const chunks = [];
  child.stdout.on("data", (chunk) => chunks.push(chunk) === 1 && child.kill("SIGINT"));
  const [status] = await once(child, "close");
  expect(status).toBe(3);
  expect(JSON.parse(Buffer.concat(chunks).toString())).toMatchObject({
    reason: "aborted",
    atLeast: 20,
  });
});

test.runIf(process.platform === "linux")(
  "explore uses one thread when the address space is limited",
  () => {
    const command = `ulimit -v 3000000; "${process.execPath}" "${BIN_PATH}" explore lock 0000000 --threads 2 --json`;
    const { stdout } = spawnSync("bash", ["-c", command], { encoding: "utf8" });
    expect(JSON.parse(stdout).states).toBe(1e7);
  },
);
