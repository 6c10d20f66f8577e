import { createRandom } from "../../case.ts";
import { DIRECTIONS, type NaturalProblem } from "./natural_problem.ts";

type State = { x: number; y: number; keys: Set<string> };

const KEYS = "abcdefghij";

/** A maze with keys and doors. The keys collected are a Set. */
export function createKeyMaze(seed: number): NaturalProblem<State> {
  const random = createRandom(seed);
  const grid = Array.from({ length: 61 }, (_, y) =>
    Array.from({ length: 61 }, (_, x): string =>
      x % 60 === 0 || y % 60 === 0 || (x % 2 === 0 && y % 2 === 0) ? "#" : ".",
    ),
  );
  for (const [index, key] of KEYS.split("").entries()) {
    grid[1 + 2 * random(30)][2 + 2 * random(29)] = key.toUpperCase();
    grid[1 + 6 * index][1 + 2 * random(30)] = key;
  }
  return {
    problem: {
      start: { x: 31, y: 33, keys: new Set() },
      isGoal: ({ keys }) => keys.size === KEYS.length,
      *children({ x, y, keys }) {
        for (const [dx, dy] of DIRECTIONS) {
          const cell = grid[y + dy][x + dx];
          if (cell === "#" || (cell >= "A" && cell <= "Z" && !keys.has(cell.toLowerCase())))
            continue;
          yield { x: x + dx, y: y + dy, keys: cell >= "a" ? new Set([...keys, cell]) : keys };
        }
      },
    },
    getLoopKey: ({ x, y, keys }) => `${x},${y},${[...keys].sort().join("")}`,
  };
}
