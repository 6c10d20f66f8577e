import type { Picture, Puzzle } from "@breadthwise/puzzle-kit";
import { compileInput } from "./_compile.ts";
import { nestKPuzzle, type PermutationInput, type PermutationState, schema } from "./input.ts";
import { problem } from "./problem.ts";
import { search } from "./solve.ts";

const MAX_ROW_LENGTH = 12;

const SAMPLE_DEFINITION = [
  { name: "swap", permutation: [1, 0, 2, 3, 4] },
  { name: "shift", permutation: [1, 2, 3, 4, 0] },
];

/** Draws each set's name before its pieces. `3+1` is piece 3 in orientation 1. */
function paintState(state: PermutationState): Picture {
  const rows = Object.entries(state).flatMap(([name, { pieces, orientation }]) => {
    const labels = pieces.map((piece, index) =>
      orientation[index] === 0 ? `${piece}` : `${piece}+${orientation[index]}`,
    );
    return Array.from({ length: Math.ceil(labels.length / MAX_ROW_LENGTH) }, (_, row) => [
      row === 0 ? name : "",
      ...labels.slice(row * MAX_ROW_LENGTH, (row + 1) * MAX_ROW_LENGTH),
    ]);
  });
  const length = Math.max(...rows.map((row) => row.length));
  return {
    kind: "table",
    rows: rows.map((row) => Array.from({ length }, (_, column) => row[column] ?? "")),
  };
}

/** Permutation puzzles, for the command line and the viewer. */
export const puzzle: Puzzle<PermutationInput, PermutationState> = {
  name: "permutation",
  title: "Permutation puzzles",
  summary: "Solve any puzzle whose moves permute and twist pieces, such as a Rubik's Cube.",
  unit: ["move", "moves"],
  schema,
  usage: "--input FILE [SCRAMBLE]",
  examples: [[JSON.stringify(SAMPLE_DEFINITION), "--scramble", "shift2 swap shift"]],
  sample: { definition: SAMPLE_DEFINITION, start: [4, 3, 2, 1, 0] },
  readArguments: (args) => ({ scramble: args.join(" ") }),
  readText: (text) => ({ definition: text }),
  readJson: nestKPuzzle,
  check: (input) => compileInput(input).input,
  problem,
  search,
  painter: () => paintState,
};
