import { execSync } from "node:child_process";
import { resolve } from "node:path";
import { createTempDirectory } from "../../packages/cli/test_support/run.ts";

export const root = resolve(import.meta.dirname, "../..");

/** The environment without the variables set by npm, nx and vitest, as in a user's shell. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_registry)|NX_|VITEST|NODE_ENV)/.test(name),
    ),
  ),
  NO_COLOR: "1",
  FORCE_COLOR: "0",
};

/** Runs a command and returns its output; on failure, the error includes the output. */
export function runShell(command, cwd = root) {
  try {
    return execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });
  } catch (cause) {
    throw new Error(`${command}\n${cause.stdout}${cause.stderr}`, { cause });
  }
}

/** Creates a project outside the checkout, with no dependencies, for the duration of the current test. */
export function createEmptyProject(files = {}) {
  return createTempDirectory({ "package.json": '{"type":"module"}', ...files });
}
