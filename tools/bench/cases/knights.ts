import { gatherKnights, knightDistances } from "@breadthwise/puzzles-knights";
import {
  type BenchmarkCase,
  createPerCallWorkload,
  createRandom,
  type InputOptions,
} from "../case.ts";

const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];

function getDistancesWithMap(size: number, [startX, startY]: number[]): Map<number, number> {
  const queue = [startX * size + startY];
  const distances = new Map([[queue[0], 0]]);
  for (const square of queue) {
    const distance = distances.get(square)! + 1;
    const x = (square / size) | 0;
    const y = square - x * size;
    for (let jump = 0; jump < 8; jump++) {
      const nextX = x + DX[jump];
      const nextY = y + DY[jump];
      if (
        nextX < 0 ||
        nextY < 0 ||
        nextX >= size ||
        nextY >= size ||
        distances.has(nextX * size + nextY)
      )
        continue;
      distances.set(nextX * size + nextY, distance);
      queue.push(nextX * size + nextY);
    }
  }
  return distances;
}

function getDistanceGridWithMap(size: number, from: number[]): number[][] {
  const grid = Array.from({ length: size }, () => new Array<number>(size).fill(-1));
  getDistancesWithMap(size, from).forEach(
    (distance, square) => (grid[(square / size) | 0][square % size] = distance),
  );
  return grid;
}

/** Returns the distance, total jumps and square, without paths. Every square must be reachable. */
function gatherWithMap(size: number, knights: number[][]): unknown {
  const maxDistances = new Int32Array(size * size);
  const totalDistances = new Int32Array(size * size);
  for (const knight of knights) {
    getDistancesWithMap(size, knight).forEach((distance, square) => {
      maxDistances[square] = Math.max(maxDistances[square], distance);
      totalDistances[square] += distance;
    });
  }
  let bestSquare = 0;
  for (let square = 1; square < maxDistances.length; square++) {
    if (
      (maxDistances[square] - maxDistances[bestSquare] ||
        totalDistances[square] - totalDistances[bestSquare]) < 0
    )
      bestSquare = square;
  }
  return [
    maxDistances[bestSquare],
    totalDistances[bestSquare],
    [(bestSquare / size) | 0, bestSquare % size],
  ];
}

function gatherWithLibrary(size: number, knights: number[][]): unknown {
  const result = gatherKnights(size, knights);
  return result.status === "solved"
    ? [result.distance, result.total, result.square]
    : result.status;
}

function createKnights({ seed, scale }: InputOptions): [size: number, knights: number[][]] {
  const random = createRandom(seed);
  const size = Math.round(1000 * Math.sqrt(scale));
  return [size, Array.from({ length: 64 }, () => [random(size), random(size)])];
}

const createGatherImplementation =
  (solve: typeof gatherWithLibrary) => (inputOptions: InputOptions) => {
    const [size, knights] = createKnights(inputOptions);
    return () => ({ answer: solve(size, knights) });
  };

const createDistancesImplementation =
  (solve: typeof getDistanceGridWithMap) => (inputOptions: InputOptions) => {
    const [size, [from]] = createKnights(inputOptions);
    return () => ({ answer: solve(size, from).map((row, x) => row[x]) });
  };

const TWO_KNIGHTS = [
  [0, 0],
  [1, 4],
];

export const cases: BenchmarkCase[] = [
  {
    name: "Knights, gather 64 on 1000×1000",
    target: 2,
    implementations: {
      ours: createGatherImplementation(gatherWithLibrary),
      "Map loop": createGatherImplementation(gatherWithMap),
    },
  },
  {
    name: "Knights, distances on 1000×1000",
    target: 2,
    implementations: {
      ours: createDistancesImplementation(knightDistances),
      "Map loop": createDistancesImplementation(getDistanceGridWithMap),
    },
  },
  {
    name: "Knights, gather 2 on 5×5",
    maxOverheadUs: 50,
    implementations: {
      ours: () => createPerCallWorkload(() => gatherWithLibrary(5, TWO_KNIGHTS)),
      "Map loop": () => createPerCallWorkload(() => gatherWithMap(5, TWO_KNIGHTS)),
    },
  },
  {
    name: "Knights, distances on 5×5",
    maxOverheadUs: 50,
    implementations: {
      ours: () => createPerCallWorkload(() => knightDistances(5, TWO_KNIGHTS[0])),
      "Map loop": () => createPerCallWorkload(() => getDistanceGridWithMap(5, TWO_KNIGHTS[0])),
    },
  },
];
