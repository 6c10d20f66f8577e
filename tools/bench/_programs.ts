import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { root } from "../_workspace.ts";
import type { Implementation, RunResult } from "./case.ts";

const GNU_TIME = "/usr/bin/time";

/** Runs `command` to completion. `peakBytes` is NaN unless GNU time is installed. */
export function runProgram(
  command: readonly string[],
  input?: string,
): Omit<RunResult, "answer"> & { stdout: string } {
  const hasTime = process.platform === "linux" && existsSync(GNU_TIME);
  const [file, ...args] = hasTime ? [GNU_TIME, "-f", "%M", ...command] : command;
  const startTime = performance.now();
  const { stdout, stderr, status } = spawnSync(file, args, {
    encoding: "utf8",
    input,
    maxBuffer: 2 ** 30,
  });
  const ms = performance.now() - startTime;
  if (status !== 0) throw new Error(`${command.join(" ")} failed: ${stderr}`);
  return { stdout, ms, peakBytes: hasTime ? 1024 * Number(stderr.trim().split("\n").at(-1)) : NaN };
}

/** The command that starts the CLI in a checkout. */
export const CLI_COMMAND: readonly string[] = [process.execPath, `${root}tools/breadthwise.ts`];

/** The C++ peer, built on first use. `field` is the output field that holds its answer. */
export function createNativeSliding(
  args: readonly (string | number)[],
  field: "states" | "distance",
): Implementation {
  return () => {
    const program = `${root}dist/bench/sliding`;
    if (!existsSync(program)) {
      mkdirSync(`${root}dist/bench`, { recursive: true });
      const libraries = "$(pkg-config --libs absl_flat_hash_map absl_hash)";
      execSync(
        `g++ -O3 -march=native -std=c++17 tools/bench/sliding.cc -o dist/bench/sliding ${libraries}`,
        { cwd: root },
      );
    }
    return () => {
      const { stdout, peakBytes } = runProgram([program, ...args.map(String)]);
      const report = JSON.parse(stdout) as Record<string, number>;
      return { answer: report[field], ms: report.ms, peakBytes };
    };
  };
}
