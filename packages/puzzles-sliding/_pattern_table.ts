import {
  createDistances,
  type DensePacking,
  type SearchContext,
  type Steps,
} from "@breadthwise/core-search";
import type { Shape } from "./_shape.ts";

/**
 * A pattern database: the moves of a tile group in excess of its Manhattan distance, halved, when
 * other tiles move at no cost. The index is the tiles' cells, 4 bits each, first tile least
 * significant. An entry holds 2 bits for each cell of the blank, so values saturate at 3.
 */
export type PatternTable = Int32Array;

/**
 * Creates a memoized flood fill: the bit mask of cells that the blank reaches without moving the
 * group.
 */
function createRegionFinder({
  neighbours,
  neighbourOffsets,
}: Shape): (occupiedMask: number, blank: number) => number {
  const regionCache = new Uint16Array(2 ** 20);
  const floodFill = (occupiedMask: number, cell: number, region: number): number => {
    if (((occupiedMask | region) >> cell) & 1) return region;
    region |= 1 << cell;
    for (let index = neighbourOffsets[cell]; index < neighbourOffsets[cell + 1]; index++)
      region = floodFill(occupiedMask, neighbours[index], region);
    return region;
  };
  return (occupiedMask, blank) =>
    (regionCache[(occupiedMask << 4) | blank] ||= floodFill(occupiedMask, blank, 0));
}

function getOccupiedMask(cells: number, tileCount: number): number {
  let occupiedMask = 0;
  for (let tile = 0; tile < tileCount; tile++) occupiedMask |= 1 << ((cells >> (4 * tile)) & 15);
  return occupiedMask;
}

/** Moves bit n of 16 to bit 2n. */
function spreadBits(bits: number): number {
  bits = (bits | (bits << 8)) & 0x00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x33333333;
  return (bits | (bits << 1)) & 0x55555555;
}

const getHighestBitIndex = (bits: number) => 31 - Math.clz32(bits);

/**
 * Packs the abstract puzzle of one tile group. A key is the tiles' cells, then 4 bits for the
 * highest cell of the blank's region.
 */
function createPatternPacking(
  shape: Shape,
  tileCount: number,
  findRegion: ReturnType<typeof createRegionFinder>,
): DensePacking<number> {
  const neighbourMasks = Int32Array.from({ length: shape.cellCount }, (_, cell) =>
    shape.neighbours
      .subarray(shape.neighbourOffsets[cell], shape.neighbourOffsets[cell + 1])
      .reduce((bits, next) => bits | (1 << next), 0),
  );
  return {
    size: 16 ** (tileCount + 1),
    encode: Number,
    decode: Number,
    children(key, out, at) {
      const occupiedMask = getOccupiedMask(key >> 4, tileCount);
      const region = findRegion(occupiedMask, key & 15);
      for (let shift = 4; shift <= 4 * tileCount; shift += 4) {
        const from = (key >> shift) & 15;
        for (let targets = neighbourMasks[from] & region; targets !== 0; targets &= targets - 1) {
          const to = getHighestBitIndex(targets & -targets);
          const blank = getHighestBitIndex(
            findRegion(occupiedMask ^ (1 << from) ^ (1 << to), from),
          );
          out[at++] = ((key ^ ((from ^ to) << shift)) & ~15) | blank;
        }
      }
      return at;
    },
  };
}

/**
 * Builds the table for the tiles with `goalCells`. Returns undefined if a limit stops the search.
 */
export function* buildPatternTable(
  shape: Shape,
  { goalCells, blank }: { goalCells: readonly number[]; blank: number },
  context: SearchContext,
): Steps<PatternTable | undefined> {
  const tileCount = goalCells.length;
  const findRegion = createRegionFinder(shape);
  const goal = goalCells.reduce((cells, goalCell, tile) => cells | (goalCell << (4 * tile)), 0);
  const start =
    (goal << 4) | getHighestBitIndex(findRegion(getOccupiedMask(goal, tileCount), blank));
  const distanceTable = yield* createDistances(
    { start, packed: createPatternPacking(shape, tileCount, findRegion) },
    { context },
  );
  if (distanceTable.status === "stopped") return undefined;

  const manhattanDistances = Uint8Array.from({ length: 16 * tileCount }, (_, index) =>
    shape.getDistance(goalCells[index >> 4], index & 15),
  );
  const table = new Int32Array(16 ** tileCount);
  const addLayer = (keys: Int32Array, depth: number) => {
    for (let index = 0; index < keys.length; index++) {
      const cells = keys[index] >> 4;
      let extraMoves = depth;
      for (let tile = 0; tile < tileCount; tile++)
        extraMoves -= manhattanDistances[(tile << 4) | ((cells >> (4 * tile)) & 15)];
      if (extraMoves === 0) continue;
      const region = findRegion(getOccupiedMask(cells, tileCount), keys[index] & 15);
      table[cells] |= Math.imul(spreadBits(region), Math.min(extraMoves >> 1, 3));
    }
  };
  distanceTable.layers.forEach((_, depth) => addLayer(distanceTable.getLayerKeys(depth), depth));
  return table;
}
