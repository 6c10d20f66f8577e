import type { Problem } from "@breadthwise/core-search";
import type { ProblemSource } from "@breadthwise/core-search/node";
import { loadTarget } from "./target.ts";

/** Loads the target `name` and creates its problem for `input`. Each thread of an exploration imports this. */
export async function loadProblem(name: string, input: unknown): Promise<Problem<unknown>> {
  const { puzzle } = await loadTarget(name);
  return puzzle.problem(input);
}

/** Creates the reference by which worker threads import and call {@linkcode loadProblem}. */
export function createProblemSource(name: string, input: unknown): ProblemSource {
  return { module: import.meta.url, name: "loadProblem", args: [name, input] };
}
