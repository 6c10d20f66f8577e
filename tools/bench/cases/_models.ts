/** A problem as a user would write it, with the key that a hand-written `Map` loop needs. */
export interface Model<State> {
  readonly start: State;
  readonly goal: State;
  children(state: State): State[];
  getKey(state: State): string | number;
}

const COLUMNS = 5;
const NEIGHBORS = Array.from({ length: 2 * COLUMNS }, (_, cell) => [
  (cell + COLUMNS) % (2 * COLUMNS),
  ...(cell % COLUMNS > 0 ? [cell - 1] : []),
  ...(cell % COLUMNS < COLUMNS - 1 ? [cell + 1] : []),
]);

/** The 2×5 sliding puzzle, with a goal at the maximum distance of 55 moves. */
export const arrayModel: Model<number[]> = {
  start: [1, 2, 3, 4, 5, 6, 7, 8, 9, 0],
  goal: [0, 5, 3, 2, 1, 9, 4, 8, 7, 6],
  children(board) {
    const blank = board.indexOf(0);
    return NEIGHBORS[blank].map((cell) => {
      const next = board.slice();
      next[blank] = board[cell];
      next[cell] = 0;
      return next;
    });
  },
  getKey: (board) => board.join(""),
};

export const stringModel: Model<string> = {
  start: arrayModel.start.join(""),
  goal: arrayModel.goal.join(""),
  children(board) {
    const blank = board.indexOf("0");
    return NEIGHBORS[blank].map((cell) => {
      const [low, high] = [Math.min(blank, cell), Math.max(blank, cell)];
      return (
        board.slice(0, low) +
        board[high] +
        board.slice(low + 1, high) +
        board[low] +
        board.slice(high + 1)
      );
    });
  },
  getKey: (board) => board,
};

const POWERS = Array.from({ length: 2 * COLUMNS }, (_, cell) => 10 ** (2 * COLUMNS - 1 - cell));

/** The same boards, encoded as decimal numbers with one digit per cell. */
export const numberModel: Model<number> = {
  start: Number(stringModel.start),
  goal: Number(stringModel.goal),
  children(board) {
    const getDigit = (cell: number) =>
      Math.floor(board / POWERS[cell]) - 10 * Math.floor(board / POWERS[cell] / 10);
    let blank = 0;
    while (getDigit(blank) !== 0) blank++;
    return NEIGHBORS[blank].map((cell) => board + getDigit(cell) * (POWERS[blank] - POWERS[cell]));
  },
  getKey: (board) => board,
};

/** A 3D grid of about 1.8 million cells at scale 1. */
export function createObjectModel(scale: number): Model<{ x: number; y: number; z: number }> {
  const maxCoordinate = Math.round(121 * Math.cbrt(scale));
  return {
    start: { x: 0, y: 0, z: 0 },
    goal: { x: maxCoordinate, y: maxCoordinate, z: maxCoordinate },
    children({ x, y, z }) {
      const cells = [];
      if (x < maxCoordinate) cells.push({ x: x + 1, y, z });
      if (y < maxCoordinate) cells.push({ x, y: y + 1, z });
      if (z < maxCoordinate) cells.push({ x, y, z: z + 1 });
      return cells;
    },
    getKey: ({ x, y, z }) => `${x},${y},${z}`,
  };
}

/** A problem over numbers. */
export function createCounterModel(
  goal: number,
  children: (state: number) => number[],
): Model<number> {
  return { start: 0, goal, children, getKey: (state) => state };
}

/** The baseline BFS: arrays of states per layer, and a `Map` from each key to its parent's. */
export function searchWithMap<State>({ start, goal, children, getKey }: Model<State>): number {
  const goalKey = getKey(goal);
  const parents = new Map<string | number, unknown>([[getKey(start), undefined]]);
  let [layer, keys] = [[start], [getKey(start)]];
  for (let distance = 1; layer.length > 0; distance++) {
    const [next, nextKeys]: [State[], (string | number)[]] = [[], []];
    for (let index = 0; index < layer.length; index++) {
      for (const child of children(layer[index])) {
        const key = getKey(child);
        if (parents.has(key)) continue;
        if (key === goalKey) return distance;
        parents.set(key, keys[index]);
        next.push(child);
        nextKeys.push(key);
      }
    }
    [layer, keys] = [next, nextKeys];
  }
  return -1;
}

/** {@linkcode createObjectModel} with arrays as states. */
export function createTripleModel(scale: number): Model<number[]> {
  const maxCoordinate = Math.round(121 * Math.cbrt(scale));
  return {
    start: [0, 0, 0],
    goal: [maxCoordinate, maxCoordinate, maxCoordinate],
    children([x, y, z]) {
      const cells = [];
      if (x < maxCoordinate) cells.push([x + 1, y, z]);
      if (y < maxCoordinate) cells.push([x, y + 1, z]);
      if (z < maxCoordinate) cells.push([x, y, z + 1]);
      return cells;
    },
    getKey: ([x, y, z]) => `${x},${y},${z}`,
  };
}
