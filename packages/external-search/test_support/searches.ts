import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { createExplorationDriver } from "../coordinator/exploration_driver.ts";
import { createPathDriver } from "../coordinator/path_driver.ts";
import { runSearch } from "../coordinator/run_search.ts";
import { createSource, type GraphOptions, TINY_RESOURCES } from "./graphs.ts";

export function createDirectory() {
  return mkdtempDisposableSync(`${tmpdir()}/external-search-`);
}

/** Explores a graph or, if it has a `goal`, finds a path, with tiny resources. */
export function searchGraph(graph: GraphOptions, options = {}, overrides = {}) {
  const driver = graph.goal ? createPathDriver() : createExplorationDriver();
  return runSearch(
    driver,
    createSource(graph),
    { threads: 1, ...options },
    { resources: TINY_RESOURCES, ...overrides },
  );
}

/** Returns a result without its duration. */
export function omitTime(result) {
  return { ...result, stats: { ...result.stats, ms: 0 } };
}
