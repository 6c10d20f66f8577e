import type { Command } from "./command.ts";

interface CommandEntry {
  readonly summary: string;
  load(): Promise<{ command: Command }>;
}

/** Every command. Each is loaded only when it is used. */
export const commands: ReadonlyMap<string, CommandEntry> = new Map(
  Object.entries({
    solve: { summary: "Find a shortest solution", load: () => import("./solve.ts") },
    explore: {
      summary: "Count the states at each distance",
      load: () => import("./explore.ts"),
    },
    worker: {
      summary: "Run the tasks of a search on a cluster",
      load: () => import("./worker.ts"),
    },
    check: {
      summary: "Check a problem module for modelling errors",
      load: () => import("./check.ts"),
    },
    table: {
      summary: "Find each state's distance to a goal, and save the table",
      load: () => import("./table.ts"),
    },
    hint: { summary: "Show the next move of a shortest solution", load: () => import("./hint.ts") },
    replay: {
      summary: "Show a trace, or the snapshot after one event",
      load: () => import("./replay.ts"),
    },
    verify: {
      summary: "Check that a trace is a correct breadth-first search",
      load: () => import("./verify.ts"),
    },
    diff: {
      summary: "Find the first differing event in two traces",
      load: () => import("./diff.ts"),
    },
    resume: {
      summary: "Continue the search of a stopped or truncated trace",
      load: () => import("./resume.ts"),
    },
    export: {
      summary: "Convert a trace for the Posthoc visualiser",
      load: () => import("./export.ts"),
    },
    view: { summary: "Open a trace in the browser", load: () => import("./view.ts") },
  }),
);
