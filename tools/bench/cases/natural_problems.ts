import { formatInteger } from "@breadthwise/core-search/internal";
import { shortestPath } from "@breadthwise/core-search";
import type { BenchmarkCase } from "../case.ts";
import { createBallSort } from "./_natural/ball_sort.ts";
import { createBlizzards } from "./_natural/blizzards.ts";
import { createElevator } from "./_natural/elevator.ts";
import { createHanoi } from "./_natural/hanoi.ts";
import { createKeyMaze } from "./_natural/key_maze.ts";
import { createKlotski } from "./_natural/klotski.ts";
import { createLightsOut } from "./_natural/lights_out.ts";
import { type NaturalProblem, searchWithMapLoop } from "./_natural/natural_problem.ts";
import { createPegSolitaire } from "./_natural/peg_solitaire.ts";
import { createRicochetRobots } from "./_natural/ricochet_robots.ts";
import { createSokoban } from "./_natural/sokoban.ts";

const PROBLEMS: Readonly<Record<string, (seed: number) => NaturalProblem<unknown>>> = {
  Sokoban: createSokoban,
  Klotski: createKlotski,
  "Maze with keys": createKeyMaze,
  "Peg solitaire": createPegSolitaire,
  Blizzards: createBlizzards,
  Hanoi: createHanoi,
  Elevator: createElevator,
  "Ball sort": createBallSort,
  "Ricochet robots": createRicochetRobots,
  "Lights Out": createLightsOut,
};

function searchWithLibrary({ problem }: NaturalProblem<unknown>, maxStates: number): number {
  const result = shortestPath(problem, { maxStates });
  return result.status === "solved"
    ? result.distance
    : result.status === "stopped"
      ? result.atLeast
      : -1;
}

/** Both sides stop at the same number of states, so that one problem gives a row of each size. */
export const cases: BenchmarkCase[] = Object.entries(PROBLEMS).flatMap(([name, createProblem]) =>
  [1e4, 1e5, 1e6].map((stateCount): BenchmarkCase => {
    const createImplementation =
      (search: typeof searchWithLibrary): BenchmarkCase["implementations"][string] =>
      ({ seed, scale }) => {
        const natural = createProblem(seed);
        return () => ({ answer: search(natural, stateCount * scale) });
      };
    return {
      name: `${name}, ${formatInteger(stateCount)} states`,
      target: 0.95,
      isLong: stateCount === 1e6,
      implementations: {
        ours: createImplementation(searchWithLibrary),
        "Map loop": createImplementation(searchWithMapLoop),
      },
    };
  }),
);
