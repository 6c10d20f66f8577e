import type { Problem } from "../model/problem.ts";

/** Where each thread finds the problem: functions cannot be sent between threads. */
export interface ProblemSource {
  /** The module's URL. */
  module: URL | string;
  /** The name of the export: a problem, or a function that gives one. By default, `"default"`. */
  name?: string;
  /** The arguments of that function. They are copied to each thread. */
  args?: readonly unknown[];
}

/** Imports a problem. */
export async function loadProblem<State>(source: ProblemSource): Promise<Problem<State>> {
  const exports = (await import(String(source.module))) as Record<string, unknown>;
  const exported = exports[source.name ?? "default"];
  return (
    typeof exported === "function" ? await exported(...(source.args ?? [])) : exported
  ) as Problem<State>;
}
