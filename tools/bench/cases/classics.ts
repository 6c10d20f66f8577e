import { openLock } from "@breadthwise/puzzles-lock";
import { slidingPuzzle } from "@breadthwise/puzzles-sliding";
import {
  type BenchmarkCase,
  type Implementation,
  createPerCallWorkload,
  createRandom,
} from "../case.ts";

/**
 * The baseline for both puzzles: bidirectional BFS over sets of strings, smaller frontier first.
 */
function searchBidirectional(
  start: string,
  goal: string,
  children: (state: string) => string[],
  visited = new Set<string>(),
): number {
  if (visited.has(start) || visited.has(goal)) return -1;
  if (start === goal) return 0;
  visited.add(start).add(goal);
  let [frontier, oppositeFrontier] = [new Set([start]), new Set([goal])];
  for (let distance = 1; frontier.size > 0; distance++) {
    if (frontier.size > oppositeFrontier.size)
      [frontier, oppositeFrontier] = [oppositeFrontier, frontier];
    const next = new Set<string>();
    for (const state of frontier) {
      for (const child of children(state)) {
        if (oppositeFrontier.has(child)) return distance;
        if (visited.has(child)) continue;
        visited.add(child);
        next.add(child);
      }
    }
    frontier = next;
  }
  return -1;
}

function solveLockWithSets(deadends: readonly string[], target: string): number {
  const getChildCodes = (code: string) => {
    const codes = [];
    for (let wheel = 0; wheel < code.length; wheel++) {
      const [head, digit, tail] = [
        code.slice(0, wheel),
        Number(code[wheel]),
        code.slice(wheel + 1),
      ];
      codes.push(head + ((digit + 1) % 10) + tail, head + ((digit + 9) % 10) + tail);
    }
    return codes;
  };
  return searchBidirectional("0".repeat(target.length), target, getChildCodes, new Set(deadends));
}

function solveSlidingWithSets(board: readonly (readonly number[])[]): number {
  const columns = board[0].length;
  const start = String.fromCharCode(...board.flat());
  const goal = String.fromCharCode(...board.flat().map((_, cell) => (cell + 1) % start.length));
  return searchBidirectional(start, goal, (tiles) => {
    const blank = tiles.indexOf("\0");
    const swapTiles = (low: number, high: number) =>
      tiles.slice(0, low) +
      tiles[high] +
      tiles.slice(low + 1, high) +
      tiles[low] +
      tiles.slice(high + 1);
    const boards = [];
    if (blank >= columns) boards.push(swapTiles(blank - columns, blank));
    if (blank + columns < tiles.length) boards.push(swapTiles(blank, blank + columns));
    if (blank % columns > 0) boards.push(swapTiles(blank - 1, blank));
    if (blank % columns < columns - 1) boards.push(swapTiles(blank, blank + 1));
    return boards;
  });
}

function createLargeLockImplementation(solve: typeof openLock): Implementation {
  return ({ seed, scale }) => {
    const random = createRandom(seed);
    const wheels = 6 + Math.round(Math.log10(scale));
    const target = Array.from({ length: wheels }, () => 4 + random(3)).join("");
    const createCode = () => String(1 + random(10 ** wheels - 1)).padStart(wheels, "0");
    const deadends = Array.from({ length: 50_000 * scale }, createCode).filter(
      (deadend) => deadend !== target,
    );
    return () => ({ answer: solve(deadends, target) });
  };
}

/** An even number of swaps keeps a board solvable. */
function createShuffledBoardsImplementation(solve: typeof slidingPuzzle): Implementation {
  return ({ seed, scale }) => {
    const random = createRandom(seed);
    const boards = Array.from({ length: 10 * scale }, () => {
      const tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0];
      for (let swapCount = 0; swapCount < 100; swapCount++) {
        const from = random(11);
        const to = (from + 1 + random(10)) % 11;
        [tiles[from], tiles[to]] = [tiles[to], tiles[from]];
      }
      return [tiles.slice(0, 4), tiles.slice(4, 8), tiles.slice(8)];
    });
    return () => ({ answer: boards.map(solve) });
  };
}

const TINY_BOARD = [
  [4, 1, 2],
  [5, 0, 3],
];

export const cases: BenchmarkCase[] = [
  {
    name: "openLock, 6 wheels and 50,000 dead ends",
    target: 2,
    implementations: {
      ours: createLargeLockImplementation(openLock),
      Sets: createLargeLockImplementation(solveLockWithSets),
    },
  },
  {
    name: "openLock, smallest input",
    maxOverheadUs: 50,
    implementations: {
      ours: () => createPerCallWorkload(() => openLock(["8888"], "0009")),
      Sets: () => createPerCallWorkload(() => solveLockWithSets(["8888"], "0009")),
    },
  },
  {
    name: "slidingPuzzle, ten shuffled 3×4 boards",
    target: 2,
    implementations: {
      ours: createShuffledBoardsImplementation(slidingPuzzle),
      Sets: createShuffledBoardsImplementation(solveSlidingWithSets),
    },
  },
  {
    name: "slidingPuzzle, smallest input",
    maxOverheadUs: 50,
    implementations: {
      ours: () => createPerCallWorkload(() => slidingPuzzle(TINY_BOARD)),
      Sets: () => createPerCallWorkload(() => solveSlidingWithSets(TINY_BOARD)),
    },
  },
];
