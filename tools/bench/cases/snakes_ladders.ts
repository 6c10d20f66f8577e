import { snakesAndLadders } from "@breadthwise/puzzles-snakes-ladders";
import {
  type BenchmarkCase,
  createPerCallWorkload,
  createRandom,
  type InputOptions,
} from "../case.ts";

function solveWithSet(board: number[][]): number {
  const size = board.length;
  const lastSquare = size * size;
  const visited = new Set([1]);
  for (let layer = [1], rollCount = 1; layer.length > 0; rollCount++) {
    const next = [];
    for (const square of layer) {
      for (let landing = square + 1; landing <= square + 6 && landing <= lastSquare; landing++) {
        const rowFromBottom = ((landing - 1) / size) | 0;
        const rowOffset = landing - 1 - rowFromBottom * size;
        const cell =
          board[size - 1 - rowFromBottom][
            rowFromBottom % 2 === 0 ? rowOffset : size - 1 - rowOffset
          ];
        const destination = cell === -1 ? landing : cell;
        if (destination === lastSquare) return rollCount;
        if (visited.has(destination)) continue;
        visited.add(destination);
        next.push(destination);
      }
    }
    layer = next;
  }
  return -1;
}

/** A board on which a tenth of the squares jump, by at most `maxJump` squares. */
function createBoard({ seed, scale }: InputOptions, maxJump: number): number[][] {
  const random = createRandom(seed);
  const size = Math.round(1000 * Math.sqrt(scale));
  const lastSquare = size * size;
  return Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => {
      const rowFromBottom = size - 1 - row;
      const square = rowFromBottom * size + (rowFromBottom % 2 === 0 ? column + 1 : size - column);
      if (square === lastSquare || random(10) > 0) return -1;
      const minDestination = Math.max(1, square - maxJump);
      return minDestination + random(Math.min(lastSquare, square + maxJump) - minDestination + 1);
    }),
  );
}

function createLargeCase(name: string, maxJump: number): BenchmarkCase {
  const createImplementation = (solve: typeof solveWithSet) => (inputOptions: InputOptions) => {
    const board = createBoard(inputOptions, maxJump);
    return () => ({ answer: solve(board) });
  };
  return {
    name,
    target: 2,
    implementations: {
      ours: createImplementation(snakesAndLadders),
      "Set loop": createImplementation(solveWithSet),
    },
  };
}

const SMALLEST_INPUT = [
  [-1, -1],
  [-1, 3],
];

export const cases: BenchmarkCase[] = [
  createLargeCase("Snakes and ladders, 1000×1000, jumps anywhere", Infinity),
  createLargeCase("Snakes and ladders, 1000×1000, short jumps", 100),
  createLargeCase("Snakes and ladders, 1000×1000, no jumps", 0),
  {
    name: "Snakes and ladders, 2×2",
    maxOverheadUs: 50,
    implementations: {
      ours: () => createPerCallWorkload(() => snakesAndLadders(SMALLEST_INPUT)),
      "Set loop": () => createPerCallWorkload(() => solveWithSet(SMALLEST_INPUT)),
    },
  },
];
