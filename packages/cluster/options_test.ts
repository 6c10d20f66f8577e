import { expect, test } from "vitest";
import { exploreOnCluster, runWorker } from "./mod.ts";

const source = { module: "./unused.ts" };
// The URL is invalid, so no test can open a connection.
const options = { workDirectory: "unused", redisUrl: "" };

test.each([
  ["workDirectory", undefined],
  ["leaseMs", 5],
  ["taskSize", 0.5],
  ["onProgress", true],
  ["threads", 2],
])("a coordinator rejects %s: %s", async (name, value) => {
  await expect(exploreOnCluster(source, { ...options, [name]: value })).rejects.toThrow(
    `${name} must be`,
  );
});

test.each([
  ["workDirectory", ""],
  ["source", undefined],
  ["waitMs", -1],
  ["onEvent", "log"],
])("a worker rejects %s: %s", async (name, value) => {
  await expect(runWorker({ ...options, source, [name]: value })).rejects.toThrow(`${name} must be`);
});
