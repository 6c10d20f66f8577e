#!/usr/bin/env node
import { enableCompileCache, registerHooks } from "node:module";

enableCompileCache();
(await import("./_workspace.ts")).installDependencies();

// The packages' own files need none of the default resolver's file system calls, which are a fifth of start-up.
const packagesUrl = new URL("../packages/", import.meta.url).href;
registerHooks({
  resolve(specifier, context, resolveNext) {
    const isOwnFile =
      specifier.startsWith(".") &&
      specifier.endsWith(".ts") &&
      context.parentURL?.startsWith(packagesUrl);
    if (!isOwnFile) return resolveNext(specifier, context);
    return {
      url: new URL(specifier, context.parentURL).href,
      format: "module-typescript",
      shortCircuit: true,
    };
  },
});
await import("../packages/cli/bin.ts");
