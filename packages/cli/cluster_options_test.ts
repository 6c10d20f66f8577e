import { expect, test } from "vitest";
import { createTempDirectory, runCli } from "./test_support/run.ts";

/** Prints the URL of every module that is resolved, by `import` or by `require`. */
const MODULE_LOGGER = `import { registerHooks } from "node:module";
registerHooks({ resolve(specifier, context, next) {
  const result = next(specifier, context);
  console.error(result.url);
  return result;
} });`;
const CLUSTER_MODULE = /\/node_modules\/(bullmq|ioredis)\/|\/packages\/cluster\/mod\.ts/;

function listModules(args) {
  const cwd = createTempDirectory({ "logger.mjs": MODULE_LOGGER });
  const env = { ...process.env, BREADTHWISE_REDIS_URL: "", NODE_OPTIONS: "--import ./logger.mjs" };
  return runCli(args, { cwd, env }).stderr;
}

test.each(["solve lock 0202 --work-dir layers", "explore lock 000 --work-dir layers", "--help"])(
  "%s loads nothing of BullMQ",
  (commandLine) => {
    const modules = listModules(commandLine.split(" "));
    expect(modules).toContain("/core-search/");
    expect(modules).not.toMatch(CLUSTER_MODULE);
  },
);

test("--redis loads BullMQ", () => {
  const args = ["explore", "lock", "000", "--work-dir", "layers", "--redis", "invalid"];
  expect(listModules(args)).toMatch(/\/node_modules\/bullmq\/[^]*Cannot read the Redis URL/);
});

test.each([
  ["solve lock 0202 --redis invalid", "--redis without --work-dir"],
  ["solve lock 0202 --work-dir layers --lease 5", "--lease without --redis"],
  ["explore lock 000 --task-size 5", "--task-size without --redis"],
  ["explore lock 000 --work-dir layers --redis invalid --threads 2", "give it to each worker"],
  ["worker --work-dir layers", "--redis URL or BREADTHWISE_REDIS_URL"],
  ["worker --work-dir layers redis://:s3cr3t@head", "it takes only options"],
])("%s is an error", (commandLine, message) => {
  const env = { ...process.env, BREADTHWISE_REDIS_URL: "" };
  const { status, stderr } = runCli(commandLine.split(" "), { cwd: createTempDirectory(), env });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain("s3cr3t");
});
