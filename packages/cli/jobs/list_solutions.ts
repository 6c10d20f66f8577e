import { type PathSet, type Problem, SearchStoppedError } from "@breadthwise/core-search";
import { getMoveLabel, listEdges } from "@breadthwise/core-search/internal";
import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { formatParagraphs } from "../output/layout.ts";
import { printLine, toJson } from "../output/print.ts";
import { createPathFigures, formatSummary } from "../output/report.ts";
import type { Job } from "./job.ts";
import type { Solution } from "./solution.ts";

/** A write to a file or a terminal does not yield to the event loop, where SIGINT is handled. */
const PATHS_PER_TURN = 64;

/** Returns the label of the cheapest edge between two states, if the problem has `edges`. */
function getEdgeLabel(problem: Problem<unknown>, from: unknown, to: unknown): string | undefined {
  if (!("edges" in problem) || typeof problem.edges !== "function") return undefined;
  return listEdges(problem, from, false, Infinity)
    .filter((edge) => isDeepStrictEqual(edge.to, to))
    .toSorted((left, right) => left.cost - right.cost)[0]?.label;
}

/** Returns the name of each move of `path`, or undefined if none has one. */
function getMoveLabels(problem: Problem<unknown>, path: readonly unknown[]): string[] | undefined {
  const labels = path
    .slice(1)
    .map((to, step) =>
      getMoveLabel(problem, path[step], to, getEdgeLabel(problem, path[step], to)),
    );
  const hasLabels = problem.label || labels.some((label) => label !== undefined);
  return hasLabels ? labels.map((label) => label ?? "") : undefined;
}

/** Calls `printPath` for each path. Returns `solution`, or a stop if a limit ends the list. */
async function printEachPath(
  solution: Solution,
  pathSet: PathSet<unknown>,
  printPath: (path: unknown[], index: number) => Promise<void>,
): Promise<Solution> {
  let index = 0;
  try {
    for (const path of pathSet.paths()) {
      await printPath(path, index);
      if (++index % PATHS_PER_TURN === 0) await setImmediate();
    }
  } catch (error) {
    if (!(error instanceof SearchStoppedError) || solution.status !== "solved") throw error;
    const { distance, count, stats } = solution;
    return {
      status: "stopped",
      reason: error.reason,
      memory: error.memory,
      atLeast: distance,
      count,
      stats,
    };
  }
  return solution;
}

/** Streams one JSON object, since the paths may not fit in memory. Its status follows the paths. */
async function printSolutionsAsJson(
  solution: Solution,
  pathSet: PathSet<unknown>,
): Promise<Solution> {
  let pendingLine = '{"paths":[';
  const result = await printEachPath(solution, pathSet, async (path, index) => {
    await printLine(index > 0 ? `${pendingLine},` : pendingLine);
    pendingLine = toJson(path);
  });
  await printLine(`${pendingLine}],${toJson(result).slice(1)}`);
  return result;
}

/** Prints every shortest solution, and the summary. Returns `solution`, or a stop if a limit ends the list. */
export async function printSolutions(
  { args, target: { puzzle } }: Job,
  input: unknown,
  solution: Solution,
  pathSet: PathSet<unknown>,
): Promise<Solution> {
  if (args.has("json")) return await printSolutionsAsJson(solution, pathSet);
  const problem = puzzle.problem(input);
  const result = await printEachPath(solution, pathSet, async (path, index) => {
    const moves = getMoveLabels(problem, path);
    const paragraphs =
      puzzle.explain && moves
        ? moves.filter(Boolean)
        : [createPathFigures(puzzle, input, { path, moves })];
    await printLine(`${formatParagraphs([`Solution ${index + 1}`, ...paragraphs])}\n`);
  });
  if ("note" in solution) await printLine(String(solution.note));
  // Paths of equal cost may differ in their number of moves, so the summary states none.
  const summary = result.status === "solved" ? { ...result, path: undefined } : result;
  await printLine(formatSummary(summary, puzzle, input));
  return result;
}
