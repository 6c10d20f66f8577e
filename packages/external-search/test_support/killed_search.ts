// Runs a search, and sends itself SIGKILL before the file operation with a given index.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { searchGraph } from "./searches.ts";

const { graph, workDirectory, operationIndex, operationNames } = JSON.parse(process.argv[2]);
let remainingCount = operationIndex;
for (const name of operationNames) {
  const operation = fs[name];
  fs[name] = (...args) =>
    remainingCount-- === 0 ? process.kill(process.pid, "SIGKILL") : operation(...args);
}
syncBuiltinESMExports();
await searchGraph(graph, { workDirectory });
