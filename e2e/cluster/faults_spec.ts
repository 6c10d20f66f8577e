import { renameSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { TestCluster, waitUntil } from "../test_support/cluster.ts";

/** Starts a worker, and suspends its process inside a task. The task continues as soon as it resumes. */
async function startPausedWorker(cluster) {
  const worker = await cluster.startBlockedWorker();
  worker.child.kill("SIGSTOP");
  worker.release();
  return worker;
}

test("a worker is killed mid-task", async () => {
  await using cluster = await TestCluster.start();
  const coordinator = cluster.startCoordinator();
  await (await cluster.startBlockedWorker()).kill();
  const worker = cluster.startWorker();
  await cluster.expectSolution(coordinator);
  await cluster.expectCleanExit(worker);
});

test("a worker that leaves mid-task returns the task before its lease ends", async () => {
  await using cluster = await TestCluster.start();
  const coordinator = cluster.startCoordinator({ lease: 3600 });
  const leavingWorker = await cluster.startBlockedWorker();
  await leavingWorker.kill("SIGTERM");
  const worker = cluster.startWorker();
  await cluster.expectSolution(coordinator);
  await cluster.expectCleanExit(worker, leavingWorker);
});

test("a task whose thread exits is retried", async () => {
  await using cluster = await TestCluster.start();
  const coordinator = cluster.startCoordinator();
  const worker = cluster.startWorker({ env: { FAULT: "exit", FAULT_CALL_COUNT: "5000" } });
  await cluster.expectSolution(coordinator);
  await cluster.expectCleanExit(worker);
  expect(worker.stderr).toMatch(/exited with code/);
});

test("a paused worker writes after its layer was committed", async () => {
  await using cluster = await TestCluster.start();
  const coordinator = cluster.startCoordinator();
  const lateWorker = await startPausedWorker(cluster);
  const layerCount = cluster.readLayerSizes().length;
  const worker = await cluster.startBlockedWorker({ callCount: 4000 });
  expect(cluster.readLayerSizes().length).toBeGreaterThan(layerCount);
  lateWorker.child.kill("SIGCONT");
  await lateWorker.waitForOutput(/Lost the lease on task-/);
  const lateName = new RegExp(`forward-${layerCount}-.*children`);
  expect(cluster.listFiles().filter((name) => lateName.test(name))).toEqual([]);
  worker.release();
  await cluster.expectSolution(coordinator);
  await cluster.expectCleanExit(worker, lateWorker);
});

test("a paused worker wakes after a restart with other settings", async () => {
  await using cluster = await TestCluster.start();
  const firstCoordinator = cluster.startCoordinator();
  const lateWorker = await startPausedWorker(cluster);
  await firstCoordinator.kill();
  const coordinator = cluster.startCoordinator({ "task-size": 170, "max-memory": 20 });
  await coordinator.waitForOutput(/No workers/);
  lateWorker.child.kill("SIGCONT");
  await cluster.expectSolution(coordinator);
  await cluster.expectCleanExit(lateWorker);
});

test("a paused worker wakes after the search has finished", async () => {
  await using cluster = await TestCluster.start();
  const coordinator = cluster.startCoordinator();
  const lateWorker = await startPausedWorker(cluster);
  const worker = cluster.startWorker();
  await cluster.expectSolution(coordinator);
  await cluster.expectCleanExit(worker);
  using client = cluster.connect();
  const countChanges = async () => /rdb_changes_since_last_save:\d+/.exec(await client.info())[0];
  const changeCount = await countChanges();
  lateWorker.child.kill("SIGCONT");
  await cluster.expectCleanExit(lateWorker);
  // It writes no key even for a moment, so none could remain if it were killed.
  expect(await countChanges()).toBe(changeCount);
});

test("a worker that was paused while idle exits after the search has finished", async () => {
  await using cluster = await TestCluster.start();
  const coordinator = cluster.startCoordinator({
    lease: 3600,
    "task-size": 300,
    env: { PLAIN_STATES: "1" },
  });
  // With plain states a step is one task, so the second worker has none.
  const worker = await cluster.startBlockedWorker({ env: { PLAIN_STATES: "1" } });
  const idleWorker = cluster.startWorker({ env: { PLAIN_STATES: "1" } });
  await coordinator.waitForOutput(/2 workers/);
  idleWorker.child.kill("SIGSTOP");
  worker.release();
  await cluster.expectSolution(coordinator);
  await worker.expectExit(0);
  // BullMQ resets a blocking connection after two seconds without a reply.
  await setTimeout(2000);
  idleWorker.child.kill("SIGCONT");
  await cluster.expectCleanExit(idleWorker);
});

test("the coordinator is killed and started again", async () => {
  await using cluster = await TestCluster.start();
  const firstCoordinator = cluster.startCoordinator();
  const worker = await cluster.startBlockedWorker({ callCount: 2000 });
  await firstCoordinator.kill();
  worker.release();
  await cluster.expectSolution(cluster.startCoordinator());
  await cluster.expectCleanExit(worker);
});

test("a coordinator deletes the keys of a run whose processes were all killed", async () => {
  await using cluster = await TestCluster.start();
  const firstCoordinator = cluster.startCoordinator();
  await (await cluster.startBlockedWorker()).kill();
  await firstCoordinator.kill();
  await cluster.expectSolution(cluster.startCoordinator({ "task-size": 1e6 }));
  await cluster.expectCleanExit();
});

test("Redis is restarted empty", async () => {
  await using cluster = await TestCluster.start();
  const coordinator = cluster.startCoordinator({ lease: 5 });
  const worker = await cluster.startBlockedWorker({ callCount: 2000 });
  await cluster.redis.kill();
  await coordinator.waitForOutput(/Redis is unreachable/);
  await cluster.startRedis();
  worker.release();
  await cluster.expectSolution(coordinator);
  await cluster.expectCleanExit(worker);
  expect(worker.stderr).toMatch(/Redis is unreachable.*Reconnected/s);
});

test("a long outage of Redis is an error, and a worker can still leave", async () => {
  await using cluster = await TestCluster.start();
  const coordinator = cluster.startCoordinator({ lease: 0.3 });
  const worker = await cluster.startBlockedWorker({ wait: 0 });
  await cluster.redis.kill();
  await coordinator.expectExit(2);
  expect(coordinator.stderr).toContain(`Cannot use Redis at ${cluster.redisUrl}: no reply in 3 s`);
  await worker.expectExit(0);
});

test("an exception in children fails the search, while another task is still running", async () => {
  await using cluster = await TestCluster.start();
  const coordinator = cluster.startCoordinator({ lease: 3600, "task-size": 100 });
  await cluster.startBlockedWorker({ callCount: 100 });
  cluster.startWorker({ env: { FAULT: "throw", FAULT_CALL_COUNT: "100" } });
  await coordinator.expectExit(2);
  expect(coordinator.stderr).toMatch(/the rules have a defect \(file:.*cluster_problem\.ts/);
  expect(await cluster.listKeys()).toEqual([]);
});

test.each([true, false])("an I/O error is retried; temporary: %s", async (isTemporary) => {
  await using cluster = await TestCluster.start();
  const coordinator = cluster.startCoordinator({ lease: isTemporary ? 5 : 0.5 });
  const worker = await cluster.startBlockedWorker();
  const name = cluster.listFiles().find((entry) => /^forward-0-.*keys$/.test(entry));
  const paths = [join(cluster.workDirectory, name), join(cluster.directory, name)];
  renameSync(...paths);
  worker.release();
  await waitUntil(() => worker.stderr.includes(`${name}: it is missing`));
  if (isTemporary) {
    renameSync(...paths.toReversed());
    await cluster.expectSolution(coordinator);
    await cluster.expectCleanExit(worker);
  } else {
    await coordinator.expectExit(2);
    expect(coordinator.stderr).toMatch(
      /in \d+ attempts: Cannot read .*is missing.* \(worker \S+\)/,
    );
  }
});
