import { Redis } from "ioredis";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, vi } from "vitest";
import { listChildren, listLayers } from "./cluster_problem.ts";

const BIN_PATH = join(import.meta.dirname, "../../packages/cli/bin.ts");
export const PROBLEM_PATH = join(import.meta.dirname, "cluster_problem.ts");

/** A test that times out does not dispose of its cluster. */
const openClusters = new Set();
afterAll(() => Promise.all([...openClusters].map((cluster) => cluster[Symbol.asyncDispose]())));

export function waitUntil(condition) {
  return vi.waitUntil(condition, { timeout: 60_000, interval: 20 });
}

/** Returns a loopback port on which nothing listens. */
export async function findFreePort() {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return server.address().port;
}

/** A child process, with the output that it has written so far. */
class TestProcess {
  stdout = "";
  stderr = "";

  constructor(program, args, options) {
    this.child = spawn(program, args, options);
    this.child.stdout.on("data", (chunk) => (this.stdout += chunk));
    this.child.stderr.on("data", (chunk) => (this.stderr += chunk));
    this.exitStatus = once(this.child, "close").then(([status]) => status);
  }

  async waitForOutput(pattern) {
    await waitUntil(() => pattern.test(this.stdout + this.stderr) || this.child.stderr.closed);
    expect(this.stdout + this.stderr).toMatch(pattern);
  }

  async expectExit(expectedStatus) {
    expect(await this.exitStatus, this.stdout + this.stderr).toBe(expectedStatus);
    return this;
  }

  async kill(signal = "SIGKILL") {
    this.child.kill(signal);
    await this.exitStatus;
  }
}

/** A Redis server on loopback, a temporary directory, and the processes that use them. */
export class TestCluster {
  directory = mkdtempSync(join(tmpdir(), "breadthwise-cluster-"));
  workDirectory = join(this.directory, "layers");
  processes = [];

  static async start() {
    const cluster = new TestCluster();
    openClusters.add(cluster);
    cluster.port = await findFreePort();
    cluster.redisUrl = `redis://127.0.0.1:${cluster.port}`;
    await cluster.startRedis();
    return cluster;
  }

  #spawn(program, args, env) {
    const child = new TestProcess(program, args.map(String), {
      cwd: this.directory,
      env: { ...process.env, FORCE_COLOR: "0", BREADTHWISE_REDIS_URL: "", ...env },
    });
    this.processes.push(child);
    return child;
  }

  /** Starts an empty server. */
  async startRedis(args = ["--port", this.port]) {
    this.redis = this.#spawn("redis-server", ["--bind", "127.0.0.1", "--save", "", ...args]);
    await this.redis.waitForOutput(/Ready to accept connections/);
  }

  connect() {
    const client = new Redis(this.port, "127.0.0.1", { maxRetriesPerRequest: null });
    return Object.assign(client, { [Symbol.dispose]: () => client.disconnect() });
  }

  async listKeys() {
    using client = this.connect();
    return await client.keys("*");
  }

  startCommand(args, env) {
    return this.#spawn(process.execPath, [BIN_PATH, ...args], env);
  }

  /** Starts a command of the cluster. An option whose value is undefined is left out. */
  #startMember(args, options, env) {
    const allOptions = { "work-dir": this.workDirectory, redis: this.redisUrl, ...options };
    const optionArgs = Object.entries(allOptions).flatMap(([name, value]) =>
      value === undefined ? [] : [`--${name}`, value],
    );
    return this.startCommand([...args, ...optionArgs], env);
  }

  startCoordinator({ args = ["solve", PROBLEM_PATH], env, ...options } = {}) {
    return this.#startMember([...args, "--json"], { lease: 1, "task-size": 300, ...options }, env);
  }

  startWorker({ env, ...options } = {}) {
    return this.#startMember(["worker"], { problem: PROBLEM_PATH, threads: 1, ...options }, env);
  }

  /** Starts a worker, and waits until it blocks inside a task. Its `release` lets it continue. */
  async startBlockedWorker({ callCount = 500, ...options } = {}) {
    // The worker's `wait` may be shorter than the coordinator's start.
    if ("wait" in options) await this.waitForRun();
    const gatePath = join(this.directory, `gate-${this.processes.length}`);
    const env = { ...options.env, GATE_PATH: gatePath, FAULT_CALL_COUNT: String(callCount) };
    const worker = this.startWorker({ ...options, env });
    await waitUntil(() => existsSync(`${gatePath}.blocked`));
    return Object.assign(worker, { release: () => writeFileSync(`${gatePath}.released`, "") });
  }

  /** Waits until a coordinator has started, and returns the name of its run. */
  waitForRun() {
    return waitUntil(
      () =>
        existsSync(this.workDirectory) &&
        readdirSync(this.workDirectory).find((name) => name.endsWith(".cluster")),
    );
  }

  listFiles(workDirectory = this.workDirectory) {
    return readdirSync(workDirectory, { recursive: true, encoding: "utf8" }).sort();
  }

  readLayerSizes(workDirectory = this.workDirectory) {
    const lines = readFileSync(join(workDirectory, "trace.jsonl"), "utf8").trim().split("\n");
    const events = lines.map((line) => JSON.parse(line));
    return events.filter(({ type }) => type === "layer-complete").map(({ size }) => size);
  }

  /** Compares the path that `coordinator` prints, and the layers in its log, with the oracle's. */
  async expectSolution(coordinator, workDirectory = this.workDirectory) {
    const { path } = JSON.parse((await coordinator.expectExit(0)).stdout);
    const layers = listLayers();
    expect([path[0], path.at(-1), path.length]).toEqual([0, layers.at(-1)[0], layers.length]);
    for (const [index, node] of path.slice(1).entries())
      expect(listChildren(path[index])).toContain(node);
    expect(this.readLayerSizes(workDirectory)).toEqual(
      layers.slice(0, -1).map(({ length }) => length),
    );
  }

  /** Checks that `workers` exit, and that only the log remains. */
  async expectCleanExit(...workers) {
    for (const worker of workers) await worker.expectExit(0);
    expect(this.listFiles()).toEqual(["trace.jsonl"]);
    expect(await this.listKeys()).toEqual([]);
  }

  async [Symbol.asyncDispose]() {
    if (!openClusters.delete(this)) return;
    await Promise.all(this.processes.map((child) => child.kill()));
    rmSync(this.directory, { recursive: true });
  }
}
