#!/usr/bin/env node
import { enableCompileCache } from "node:module";

// Workers find the cache through the environment.
const { directory } = enableCompileCache();
if (directory) process.env.NODE_COMPILE_CACHE ??= directory;
const { main } = await import("./main.ts");
process.exitCode = await main(process.argv.slice(2));
