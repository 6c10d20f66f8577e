import {
  createPathSet,
  InputError,
  type PathSet,
  type Search,
  type SearchOptions,
} from "@breadthwise/core-search";
import type { Answer } from "@breadthwise/puzzle-kit";
import type { Job } from "./job.ts";

/** An answer, with its count under `--count` or `--all`. */
export type Solution = Answer & { count?: bigint };

/** Searches again, for all the shortest paths that a solved input has. */
export function createPathSetSearch(
  { target: { puzzle } }: Job,
  input: unknown,
  options: SearchOptions<unknown>,
): Search<PathSet<unknown>> {
  // The first search satisfied these limits, which a puzzle may measure in other units than its problem.
  return createPathSet(puzzle.problem(input), {
    ...options,
    maxDepth: undefined,
    maxDistance: undefined,
    observer: undefined,
  });
}

/** Throws an `InputError` for `--count` or `--all` with a puzzle whose solutions are not single paths. */
export function checkCountable({ args, target: { puzzle } }: Job): void {
  if (!puzzle.combinesSearches || !(args.has("count") || args.has("all"))) return;
  throw new InputError(
    `Cannot count or list the solutions of ${puzzle.name}: they are not single paths`,
  );
}

/** Adds the count of `pathSet` to `answer`. If counting stopped, returns a stop with `atLeast` set to the distance. */
export function withCount(answer: Answer, pathSet: PathSet<unknown> | undefined): Solution {
  if (answer.status === "unreachable") return { ...answer, count: 0n };
  if (answer.status === "stopped" || !pathSet) return answer;
  if (pathSet.status !== "stopped") return { ...answer, count: pathSet.count };
  return {
    status: "stopped",
    reason: pathSet.reason,
    memory: pathSet.memory,
    atLeast: answer.distance,
    stats: pathSet.stats,
  };
}
