import { join } from "node:path";
import { expect, test } from "vitest";
import { PROBLEM_PATH, TestCluster } from "../test_support/cluster.ts";
import { listLayers } from "../test_support/cluster_problem.ts";

test.each([1, 2, 3])("%i worker processes give the right layers and path", async (workerCount) => {
  await using cluster = await TestCluster.start();
  const coordinator = cluster.startCoordinator({ lease: 30, "task-size": 80 });
  await coordinator.waitForOutput(/No workers are connected/);
  // Each blocks in its first task until all have one, so every worker takes part.
  const workers = await Promise.all(
    Array.from({ length: workerCount }, () => cluster.startBlockedWorker({ callCount: 100 })),
  );
  await coordinator.waitForOutput(
    new RegExp(`(\n  \\S+: 1 thread, \\d+ tasks?, [\\d,]+ states? a second){${workerCount}}`),
  );
  for (const worker of workers) worker.release();
  await cluster.expectSolution(coordinator);
  await cluster.expectCleanExit(...workers);
  for (const { stdout } of workers) expect(stdout).toMatch(/has finished.* completed [1-9]/);
});

test("a worker that starts first runs a built-in puzzle on two threads, within --max-disk", async () => {
  await using cluster = await TestCluster.start();
  const worker = cluster.startWorker({ problem: undefined, threads: 2 });
  await worker.waitForOutput(/Waiting for a coordinator/);
  const args = ["explore", "sliding", "3x3"];
  const coordinator = cluster.startCoordinator({ args, "task-size": 10_000, "max-disk": 0.3 });
  const inMemory = await cluster.startCommand([...args, "--json"]).expectExit(0);
  const { layers, states } = JSON.parse((await coordinator.expectExit(0)).stdout);
  expect({ layers, states }).toEqual({
    layers: JSON.parse(inMemory.stdout).layers,
    states: 181_440,
  });
  await cluster.expectCleanExit(worker);
  expect(worker.stdout).toMatch(/completed [1-9]/);
});

test("two searches share a server, one of them with plain states", async () => {
  await using cluster = await TestCluster.start();
  const other = { "work-dir": join(cluster.directory, "other"), env: { PLAIN_STATES: "1" } };
  const coordinators = [cluster.startCoordinator(), cluster.startCoordinator(other)];
  const blockedWorker = await cluster.startBlockedWorker();
  const otherWorker = cluster.startWorker(other);
  await cluster.expectSolution(coordinators[1], other["work-dir"]);
  expect(await cluster.listKeys()).not.toEqual([]);
  blockedWorker.release();
  await cluster.expectSolution(coordinators[0]);
  await cluster.expectCleanExit(blockedWorker, otherWorker);
});

test("a search starts on threads, moves to a cluster, and comes back after a kill", async () => {
  await using cluster = await TestCluster.start();
  const localArgs = ["explore", PROBLEM_PATH, "--work-dir", cluster.workDirectory, "--json"];
  await cluster.startCommand([...localArgs, "--max-depth", 4]).expectExit(3);
  const coordinator = cluster.startCoordinator({ args: ["explore", PROBLEM_PATH] });
  const worker = await cluster.startBlockedWorker({ callCount: 2000 });
  await coordinator.kill();
  expect(cluster.readLayerSizes().length).toBeGreaterThan(5);
  const { stdout } = await cluster.startCommand(localArgs).expectExit(0);
  expect(JSON.parse(stdout).layers).toEqual(listLayers().map(({ length }) => length));
  await cluster.expectCleanExit(worker);
});

test("an interrupted coordinator leaves no keys, and its worker exits after --wait", async () => {
  await using cluster = await TestCluster.start();
  const coordinator = cluster.startCoordinator();
  const worker = await cluster.startBlockedWorker({ wait: 0.2 });
  await coordinator.kill("SIGINT");
  expect(JSON.parse((await coordinator.expectExit(3)).stdout).reason).toBe("aborted");
  expect((await worker.expectExit(0)).stdout).toMatch(/The coordinator has stopped/);
  expect(await cluster.listKeys()).toEqual([]);
  expect(cluster.listFiles().filter((name) => !/\.(keys|layer)$/.test(name))).toEqual([
    "trace.jsonl",
  ]);
});
