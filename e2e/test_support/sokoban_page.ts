import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, preview } from "vite";

export const SOKOBAN_DIRECTORY = join(import.meta.dirname, "../../tools/examples/sokoban");

/** Builds the example's page as a game would ship it, and serves it on loopback. */
export async function serveSokoban() {
  const outDir = mkdtempSync(join(tmpdir(), "breadthwise-"));
  const config = {
    root: SOKOBAN_DIRECTORY,
    logLevel: "error",
    build: { outDir, emptyOutDir: true },
  };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  async function close() {
    await server.close();
    rmSync(outDir, { recursive: true });
  }
  return { url: server.resolvedUrls.local[0], close };
}

/** Bundles and minifies a module's source as a script that defines the global `bundle`. */
export async function bundleSource(source) {
  const entry = join(SOKOBAN_DIRECTORY, "virtual_entry.js");
  const plugin = {
    name: "entry",
    resolveId: (id) => (id === entry ? id : null),
    load: (id) => (id === entry ? source : null),
  };
  const [{ output }] = await build({
    root: SOKOBAN_DIRECTORY,
    logLevel: "error",
    plugins: [plugin],
    build: { lib: { entry, formats: ["iife"], name: "bundle" }, write: false },
  });
  return { code: output[0].code, gzipLength: gzipSync(output[0].code).length };
}
