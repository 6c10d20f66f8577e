import { distances, loadDistances, type Problem } from "@breadthwise/core-search";
import { problem as createSlidingProblem } from "@breadthwise/puzzles-sliding";
import createMoveProblem from "../../examples/sokoban/moves.ts";
import type { BenchmarkCase } from "../case.ts";
import { arrayModel, createObjectModel, stringModel } from "./_models.ts";
import { LARGE_LEVEL } from "./_sokoban_level.ts";

function createCase<State>(
  name: string,
  createProblem: (scale: number) => Problem<State>,
): BenchmarkCase {
  return {
    name: `Load a table, ${name}`,
    target: 50,
    implementations: {
      ours({ scale }) {
        const problem = createProblem(scale);
        const table = distances(problem, { from: "goals" });
        const bytes = table.toBytes();
        const deadEnds = table.listStates(Infinity).map((state) => ({ state, depth: null }));
        const jsonLength = Iterator.concat(table, deadEnds).reduce(
          (sum, visit) => sum + JSON.stringify(visit).length + 1,
          1,
        );
        const stateCount = table.states + table.deadEndCount;
        console.error(
          `${name}: ${stateCount} states, ${(bytes.length / stateCount).toFixed(2)} bytes each, 1/${(jsonLength / bytes.length).toFixed(1)} of the JSON`,
        );
        return () => ({ answer: loadDistances(problem, bytes).states });
      },
      "building it":
        ({ scale }) =>
        () => ({ answer: distances(createProblem(scale), { from: "goals" }).states }),
    },
  };
}

export const cases: BenchmarkCase[] = [
  createCase("arrays", () => ({ ...arrayModel, reversible: true })),
  createCase("strings", () => ({ ...stringModel, reversible: true })),
  createCase("objects, from forward rules", createObjectModel),
  createCase("Sokoban", () => createMoveProblem(LARGE_LEVEL)),
  createCase("dense keys", () =>
    createSlidingProblem({ board: [arrayModel.goal.slice(0, 5), arrayModel.goal.slice(5)] }),
  ),
];
