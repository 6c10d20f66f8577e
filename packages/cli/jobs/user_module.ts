import { checkProblem, InputError, type Problem } from "@breadthwise/core-search";
import type { Puzzle } from "@breadthwise/puzzle-kit";
import { statSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { describeError } from "../output/print.ts";
import {
  createFactoryPuzzle,
  createModulePuzzle,
  isProblem,
  type ProblemFactory,
} from "./module_puzzle.ts";

/** Imports a module whose default export is a problem, a function that creates one, or a puzzle. */
export async function importPuzzle(path: string): Promise<Puzzle> {
  const createLoadError = (cause: string) => new InputError(`Cannot load ${path}: ${cause}`);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw createLoadError("there is no such file");
  const exports = (await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw createLoadError(describeError(error));
  })) as { default?: unknown; puzzle?: unknown };
  const exported = exports.default ?? exports.puzzle;
  if (typeof exported === "function")
    return createFactoryPuzzle(basename(path), exported as ProblemFactory);
  if (typeof exported === "object" && exported !== null && "schema" in exported)
    return exported as Puzzle;
  if (isProblem(exported)) return createModulePuzzle(basename(path), () => exported);
  throw createLoadError(
    "its default export must be a problem, such as { start, goal, children }, a function from a level to a problem, or a puzzle",
  );
}

/** Checks the preconditions of `problem` on a sample, and throws an `InputError` with every finding. */
export function runQuickCheck(problem: Problem<unknown>, path: string): void {
  const { findings } = checkProblem(problem, { maxStates: 500, timeoutMs: 300 });
  if (findings.length === 0) return;
  throw new InputError(
    `Cannot search ${path}: ${findings.map(({ message }) => message).join("; ")}`,
  );
}
