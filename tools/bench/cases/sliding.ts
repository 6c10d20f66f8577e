import { explore } from "@breadthwise/core-search";
import { exploreInThreads } from "@breadthwise/core-search/node";
import { problem, puzzle, type SlidingInput, solve } from "@breadthwise/puzzles-sliding";
import { readFileSync } from "node:fs";
import { createNativeSliding } from "../_programs.ts";
import type { BenchmarkCase, Implementation } from "../case.ts";

/** Korf's twelfth board, which takes 45 moves. */
const KORF_12_BOARD = [
  [1, 3, 5, 6],
  [0, 13, 14, 9],
  [11, 4, 8, 12],
  [10, 7, 15, 2],
];

const createSolvedInput = (shape: string) => puzzle.check(puzzle.readText(shape));

function createExploreImplementation(shape: string): Implementation {
  return () => () => ({ answer: explore(problem(createSolvedInput(shape))).states });
}

function createThreadedImplementation(shape: string, threads: number): Implementation {
  const source = {
    module: import.meta.resolve("@breadthwise/puzzles-sliding"),
    name: "problem",
    args: [createSolvedInput(shape)],
  };
  return () => async () => ({ answer: (await exploreInThreads(source, { threads })).states });
}

function solveDistance(input: SlidingInput, strategy?: "bidirectional"): number | undefined {
  const result = solve(input, { strategy });
  return result.status === "solved" ? result.distance : undefined;
}

const solveKorf100: Implementation = ({ data }) => {
  const lines = readFileSync(`${data}/korf100.jsonl`, "utf8").trim().split("\n");
  const rows = lines.map((line) => JSON.parse(line) as SlidingInput & { distance: number });
  return () => {
    const mismatch = rows.find((row) => solveDistance(row) !== row.distance);
    if (mismatch)
      throw new Error(`Expected distance ${mismatch.distance} for ${JSON.stringify(mismatch)}`);
    return { answer: rows.length };
  };
};

export const cases: BenchmarkCase[] = [
  {
    name: "Explore 2×5 sliding",
    target: 5,
    implementations: {
      ours: createExploreImplementation("2x5"),
      "C++": createNativeSliding(["explore", 2, 5], "states"),
    },
  },
  {
    name: "Explore 3×4 sliding",
    target: 10,
    isLong: true,
    implementations: {
      ours: createExploreImplementation("3x4"),
      "C++": createNativeSliding(["explore", 3, 4], "states"),
    },
  },
  {
    name: "Explore 3×4 sliding on two threads",
    target: 1.6,
    implementations: {
      ours: createThreadedImplementation("3x4", 2),
      "one thread": createThreadedImplementation("3x4", 1),
    },
  },
  {
    name: "45-move 15-puzzle, bidirectional",
    target: 2,
    implementations: {
      ours: () => () => ({ answer: solveDistance({ board: KORF_12_BOARD }, "bidirectional") }),
      "C++": createNativeSliding(["solve", 4, 4, ...KORF_12_BOARD.flat()], "distance"),
    },
  },
  {
    name: "Korf's 100 fifteen-puzzles, with tables",
    needsData: true,
    isLong: true,
    implementations: { ours: solveKorf100 },
  },
];
