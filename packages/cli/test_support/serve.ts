import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { BIN_PATH } from "./run.ts";

/** Starts `breadthwise view`, and returns its URL and a function that stops it with SIGINT. */
export async function startViewCommand(args, options = {}) {
  const child = spawn(process.execPath, [BIN_PATH, "view", "--no-open", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
    ...options,
  });
  const exited = once(child, "exit");
  async function stop() {
    child.kill("SIGINT");
    const [status] = await exited;
    return status;
  }
  for await (const line of createInterface(child.stdout)) {
    return { url: /http:\S+/.exec(line)[0], stop, [Symbol.asyncDispose]: stop };
  }
  throw new Error("The view command exited without printing a URL");
}
