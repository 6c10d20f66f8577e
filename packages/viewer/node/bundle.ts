import { join } from "node:path";
import type { Rolldown } from "vite";

/** Bundles `entry` and its imports, workers included, into one script and one style sheet. */
export async function bundleModule(entry: string): Promise<{ script: string; style: string }> {
  const { build } = await import("vite");
  const { output } = (await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    root: join(import.meta.dirname, "../page"),
    logLevel: "warn",
    // Only Vite's preloader reads it, and one file has nothing to preload.
    define: { "import.meta": "{}" },
    oxc: { jsx: { importSource: "preact", development: false } },
    build: {
      write: false,
      target: "esnext",
      cssTarget: ["chrome130", "firefox133", "safari18.2"],
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { input: entry, output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  const styleSheet = output.find((file) => file.type === "asset");
  return { script: output[0].code, style: String(styleSheet?.source ?? "") };
}
