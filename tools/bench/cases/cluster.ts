// The command on a cluster on loopback, beside local threads. It needs `redis-server` on PATH.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import type { BenchmarkCase, Implementation } from "../case.ts";

const BIN_PATH = `${import.meta.dirname}/../../../packages/cli/bin.ts`;
const MAX_DEPTH = 50;
const SEARCH_ARGS = ["explore", "sliding", "2x7", "--max-depth", `${MAX_DEPTH}`, "--json"];

function startCommand(args: readonly string[]) {
  return spawn(process.execPath, [BIN_PATH, ...args], {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, BREADTHWISE_REDIS_URL: "" },
  });
}

async function findLayers(args: readonly string[]): Promise<number[]> {
  const output = await text(startCommand([...SEARCH_ARGS, ...args]).stdout);
  const { layers } = JSON.parse(output) as { layers: number[] };
  assert.equal(layers.length, MAX_DEPTH + 1);
  return layers;
}

async function findFreePort(): Promise<number> {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

/** The time includes the start of the server and of the workers. */
const exploreOnTwoWorkers: Implementation = () => async () => {
  await using directory = await mkdtempDisposable(`${tmpdir()}/breadthwise-bench-`);
  const port = await findFreePort();
  using server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""]);
  for await (const line of createInterface(server.stdout)) if (line.includes("Ready to")) break;
  const args = ["--work-dir", directory.path, "--redis", `redis://127.0.0.1:${port}`];
  using _firstWorker = startCommand(["worker", ...args, "--threads", "1"]);
  using _secondWorker = startCommand(["worker", ...args, "--threads", "1"]);
  // The limit is for each worker's thread.
  return { answer: await findLayers([...args, "--max-memory", "512"]) };
};

const exploreOnTwoThreads: Implementation = () => async () => {
  await using directory = await mkdtempDisposable(`${tmpdir()}/breadthwise-bench-`);
  const args = ["--work-dir", directory.path, "--threads", "2", "--max-memory", "1024"];
  return { answer: await findLayers(args) };
};

const twoWorkers: BenchmarkCase = {
  name: `2×7 to depth ${MAX_DEPTH}, two cluster workers of one thread`,
  target: 0.87,
  isLong: true,
  implementations: { ours: exploreOnTwoWorkers, "two local threads": exploreOnTwoThreads },
};

const hasRedis = !spawnSync("redis-server", ["--version"]).error;
if (!hasRedis) console.error("The cluster case is skipped: redis-server is not on PATH.");

export const cases: BenchmarkCase[] = hasRedis ? [twoWorkers] : [];
