import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["**/*_test.ts"],
    testTimeout: 120_000,
    // nx forces colour on, which the commands that tests run would warn about beside NO_COLOR.
    env: { FORCE_COLOR: "0" },
    // Node runs the sources as they are, as it does for users; vitest's own loader slows every import.
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});
