import type { DensePacking } from "@breadthwise/core-search";
import { createRandom, type InputOptions } from "../case.ts";

export interface CostEdge<State> {
  readonly to: State;
  readonly cost: number;
}

/** A reversible problem with costs as a user would write it, with the key that its peers need, and its packed form. */
export interface CostModel<State> {
  readonly start: State;
  readonly goal: State;
  edges(state: State): CostEdge<State>[];
  getKey(state: State): string | number;
  readonly packed: DensePacking<State>;
}

/** A square grid with a border of walls, a fifth of walls inside, and open corners. */
function createWalls(side: number, seed: number): Uint8Array {
  const random = createRandom(seed);
  return new Uint8Array(side * side).map((_, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    if (Math.min(x, y) === 0 || Math.max(x, y) === side - 1) return 1;
    return Number(Math.max(x, y) > 8 && Math.min(x, y) < side - 9 && random(5) === 0);
  });
}

const [DX, DY] = [
  [1, 0, -1, 0, 1, -1, -1, 1],
  [0, 1, 0, -1, 1, 1, -1, -1],
];

/** A robot on a grid: a step forward or back costs 1, and a turn 1000. */
export function createTurnModel({
  seed,
  scale,
}: InputOptions): CostModel<{ x: number; y: number; heading: number }> {
  const side = Math.round(500 * Math.sqrt(scale));
  const walls = createWalls(side, seed);
  return {
    start: { x: 1, y: 1, heading: 0 },
    goal: { x: side - 2, y: side - 2, heading: 0 },
    edges({ x, y, heading }) {
      const edges = [
        { to: { x, y, heading: (heading + 1) % 4 }, cost: 1000 },
        { to: { x, y, heading: (heading + 3) % 4 }, cost: 1000 },
      ];
      for (let direction = heading % 2; direction < 4; direction += 2) {
        const to = { x: x + DX[direction], y: y + DY[direction], heading };
        if (!walls[to.y * side + to.x]) edges.push({ to, cost: 1 });
      }
      return edges;
    },
    getKey: ({ x, y, heading }) => `${x},${y},${heading}`,
    packed: {
      size: 4 * side * side,
      encode: ({ x, y, heading }) => 4 * (y * side + x) + heading,
      decode: (key) => ({
        x: (key >> 2) % side,
        y: Math.floor((key >> 2) / side),
        heading: key & 3,
      }),
      children(key, out, at) {
        const step = key & 1 ? side : 1;
        out[at++] = key ^ 1;
        out[at++] = key ^ 3;
        if (!walls[(key >> 2) + step]) out[at++] = key + 4 * step;
        if (!walls[(key >> 2) - step]) out[at++] = key - 4 * step;
        return at;
      },
      cost: (from, to) => ((from ^ to) & 3 ? 1000 : 1),
    },
  };
}

/** A grid on which a diagonal costs √2. */
export function createOctileModel({ seed, scale }: InputOptions): CostModel<number[]> {
  const side = Math.round(800 * Math.sqrt(scale));
  const walls = createWalls(side, seed);
  const steps = DX.map((dx, direction) => DY[direction] * side + dx);
  return {
    start: [1, 1],
    goal: [side - 2, side - 2],
    edges([x, y]) {
      const edges = [];
      for (let direction = 0; direction < 8; direction++) {
        if (walls[y * side + x + steps[direction]]) continue;
        edges.push({
          to: [x + DX[direction], y + DY[direction]],
          cost: direction < 4 ? 1 : Math.SQRT2,
        });
      }
      return edges;
    },
    getKey: ([x, y]) => `${x},${y}`,
    packed: {
      size: side * side,
      encode: ([x, y]) => y * side + x,
      decode: (key) => [key % side, Math.floor(key / side)],
      children(key, out, at) {
        for (let direction = 0; direction < 8; direction++)
          if (!walls[key + steps[direction]]) out[at++] = key + steps[direction];
        return at;
      },
      cost: (from, to) =>
        Math.abs(from - to) === 1 || Math.abs(from - to) === side ? 1 : Math.SQRT2,
    },
  };
}

/** A sparse network like one of roads, over integer states, with costs of up to a billion. */
export function createSparseModel({ seed, scale }: InputOptions): CostModel<number> {
  const side = Math.round(900 * Math.sqrt(scale));
  const walls = createWalls(side, seed);
  const steps = [1, side, -1, -side];
  const getCost = (from: number, to: number) => {
    const hash = Math.imul(from + to + seed, 0x9e3779b1);
    return 1 + (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 2);
  };
  return {
    start: side + 1,
    goal: side * side - side - 2,
    edges(node) {
      const edges = [];
      for (const step of steps)
        if (!walls[node + step]) edges.push({ to: node + step, cost: getCost(node, node + step) });
      return edges;
    },
    getKey: (node) => node,
    packed: {
      size: side * side,
      encode: (node) => node,
      decode: (key) => key,
      children(key, out, at) {
        for (let direction = 0; direction < 4; direction++)
          if (!walls[key + steps[direction]]) out[at++] = key + steps[direction];
        return at;
      },
      cost: getCost,
    },
  };
}
