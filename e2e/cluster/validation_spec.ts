import { Queue } from "bullmq";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findFreePort, TestCluster, waitUntil } from "../test_support/cluster.ts";

async function expectError(child, pattern) {
  expect((await child.expectExit(2)).stderr).toMatch(pattern);
}

function replaceInFile(path, pattern, replacement) {
  writeFileSync(path, readFileSync(path, "utf8").replace(pattern, replacement));
}

/** Starts a coordinator, and returns the name of its run once it waits for workers. */
async function startIdleRun(cluster) {
  const coordinator = cluster.startCoordinator();
  await coordinator.waitForOutput(/No workers/);
  return { coordinator, runName: await cluster.waitForRun() };
}

test("a worker refuses other rules, another release, and a directory without a search", async () => {
  await using cluster = await TestCluster.start();
  const { runName } = await startIdleRun(cluster);
  await expectError(
    cluster.startWorker({ env: { MULTIPLIER: "9" } }),
    /its fingerprint is .* same rules/,
  );
  await expectError(cluster.startWorker({ problem: undefined }), /user module. Give --problem/);
  await expectError(
    cluster.startWorker({ "work-dir": "unmounted", wait: 0 }),
    /unmounted: this host sees no search/,
  );
  expect(existsSync(join(cluster.directory, "unmounted"))).toBe(false);
  replaceInFile(
    join(cluster.workDirectory, runName, "run.json"),
    /"version":"[^"]*"/,
    '"version":"0.0.1"',
  );
  await expectError(cluster.startWorker(), /its version is "0.0.1".* same release/);
});

test("a worker does not import a module that the log names", async () => {
  await using cluster = await TestCluster.start();
  await startIdleRun(cluster);
  const modulePath = join(cluster.directory, "named.mjs");
  writeFileSync(modulePath, 'import fs from "node:fs"; fs.writeFileSync("imported", "");');
  const copy = join(cluster.directory, "copy");
  cpSync(cluster.workDirectory, copy, { recursive: true });
  replaceInFile(join(copy, "trace.jsonl"), "{", `{"puzzle":${JSON.stringify(modulePath)},`);
  await expectError(
    cluster.startWorker({ "work-dir": copy, problem: undefined }),
    /is not built in/,
  );
  expect(existsSync(join(cluster.directory, "imported"))).toBe(false);
});

test("a worker rejects invalid jobs without a retry, and goes on with the search", async () => {
  await using cluster = await TestCluster.start();
  const { coordinator, runName } = await startIdleRun(cluster);
  using connection = cluster.connect();
  const queue = new Queue(runName, { connection, prefix: "breadthwise", skipMetasUpdate: true });
  const [{ data }] = await queue.getWaiting();
  const jobs = [
    { ...data, id: "../.." },
    { ...data, task: { ...data.task, side: "../outside" } },
    { ...data, fingerprint: "another" },
    { ...data, module: "./named.mjs" },
  ];
  await queue.addBulk(jobs.map((job) => ({ name: "invalid", data: job, opts: { attempts: 5 } })));
  const worker = await cluster.startBlockedWorker({ callCount: 2000 });
  await waitUntil(async () => (await queue.getFailedCount()) === jobs.length);
  for (const job of await queue.getFailed())
    expect([job.attemptsMade, job.failedReason]).toEqual([
      1,
      expect.stringContaining("Cannot read a job"),
    ]);
  worker.release();
  await cluster.expectSolution(coordinator);
  await cluster.expectCleanExit(worker);
});

test("an unreachable server is an error that leaves no directory", async () => {
  await using cluster = await TestCluster.start();
  await cluster.redis.kill();
  const message = `Cannot connect to Redis at ${cluster.redisUrl}: connect ECONNREFUSED`;
  await expectError(cluster.startCoordinator(), message);
  await expectError(cluster.startWorker(), message);
  expect(existsSync(cluster.workDirectory)).toBe(false);
});

test("TLS and a password work, and the password is in no output or file", async () => {
  await using cluster = await TestCluster.start();
  const [keyPath, certificatePath] = ["key.pem", "cert.pem"].map((name) =>
    join(cluster.directory, name),
  );
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", keyPath, "-out", certificatePath], {
    stdio: "ignore",
  });
  const port = await findFreePort();
  const password = "s3cr3t:@/ word";
  await cluster.startRedis([
    ..."--port 0 --tls-auth-clients no --tls-cert-file cert.pem --tls-key-file key.pem".split(" "),
    "--tls-port",
    port,
    "--requirepass",
    password,
  ]);
  const createUrl = (text, path = "/2") =>
    `rediss://:${encodeURIComponent(text)}@127.0.0.1:${port}${path}`;
  const env = { NODE_EXTRA_CA_CERTS: certificatePath, BREADTHWISE_REDIS_URL: createUrl(password) };
  await Promise.all([
    expectError(cluster.startWorker({ redis: createUrl(password) }), /self-signed certificate/),
    expectError(cluster.startWorker({ redis: createUrl("s3cr3t-wrong"), env }), /WRONGPASS/),
    expectError(cluster.startWorker({ redis: createUrl(""), env }), /NOAUTH/),
    expectError(cluster.startWorker({ redis: createUrl(password, "/99"), env }), /DB index/),
  ]);
  const coordinator = cluster.startCoordinator({ redis: undefined, env });
  await coordinator.waitForOutput(/No workers/);
  const paths = cluster.listFiles().map((name) => join(cluster.workDirectory, name));
  for (const path of paths.filter((entry) => statSync(entry).isFile()))
    expect(readFileSync(path, "latin1")).not.toContain("s3cr3t");
  const worker = cluster.startWorker({ redis: undefined, env });
  await cluster.expectSolution(coordinator);
  await worker.expectExit(0);
  expect(readFileSync(join(cluster.workDirectory, "trace.jsonl"), "utf8")).not.toContain("s3cr3t");
  for (const { stdout, stderr } of cluster.processes)
    expect(stdout + stderr).not.toContain("s3cr3t");
});
