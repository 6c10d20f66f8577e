import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ["*_spec.ts"],
    fileParallelism: false,
    // The tests mostly wait for leases and for other processes.
    sequence: { concurrent: true },
    maxConcurrency: 3,
    testTimeout: 90_000,
  },
});
