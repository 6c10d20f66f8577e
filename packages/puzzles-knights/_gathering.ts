import {
  createDistances,
  SearchContext,
  type SearchOptions,
  type Stats,
  type Steps,
  type Stopped,
} from "@breadthwise/core-search";
import type { Unsolvable } from "@breadthwise/puzzle-kit";
import { ArrivalTimes } from "./_arrival_times.ts";
import { createPacking } from "./_packing.ts";
import { checkInput, type KnightsInput } from "./input.ts";
import type { Square } from "./squares.ts";

/** What one pass stores for a square. */
const PASS_SQUARE_BYTES = 6;
/** A square's jump mask and arrival times, and the previous pass until it is garbage collected. */
const RESERVED_SQUARE_BYTES = 17 + PASS_SQUARE_BYTES;

type StopCause = Pick<Stopped, "reason" | "memory">;

/** Where and how the knights gather. */
export interface Gathered {
  status: "solved";
  /** The days until the last knight arrives. */
  distance: number;
  square: Square;
  /** The jumps of all knights together. */
  total: number;
  /** For each knight, a shortest path from its own square to `square`. */
  paths: Square[][];
  stats: Stats;
}

/** The answer for a set of knights. */
export type Gathering = Gathered | Unsolvable | Stopped;

/**
 * Runs one forward pass per knight, then one backward pass from the best square to build the paths.
 */
export function* createGatheringSteps(
  input: KnightsInput,
  options: SearchOptions<Square>,
): Steps<Gathering> {
  const context = SearchContext.from(options);
  const checked = checkInput(input);
  const createStoppedResult = (cause: StopCause, atLeast: number): Stopped => ({
    status: "stopped",
    ...cause,
    atLeast,
    stats: context.stats,
  });
  const squareCount = checked.size[0] * checked.size[1];
  if (!context.reserveMemory(RESERVED_SQUARE_BYTES * squareCount)) {
    const requiredBytes = (RESERVED_SQUARE_BYTES + PASS_SQUARE_BYTES) * squareCount;
    return createStoppedResult(
      { reason: "maxBytes", memory: { limit: "maxBytes", requiredBytes } },
      0,
    );
  }
  const packed = createPacking(checked);
  const arrivalTimes = new ArrivalTimes(squareCount);

  let isDepthLimited = false;
  for (const start of checked.knights) {
    const table = yield* createDistances({ start, packed }, { ...options, context });
    // The squares within maxDepth of every knight still hold the best one, if there are any.
    if (table.reason === context.depthLimitReason) isDepthLimited = true;
    else if (table.reason) return createStoppedResult(context.stopCause!, 0);
    arrivalTimes.add(table);
  }

  const best = arrivalTimes.findBestSquare();
  if (!best && isDepthLimited)
    return createStoppedResult({ reason: context.depthLimitReason }, context.maxDepth + 1);
  if (!best) {
    return {
      status: "unreachable",
      reason: "no square is within reach of every knight",
      stats: context.stats,
    };
  }
  const { distance, total } = best;
  const square = packed.decode(best.key);
  const backwardContext = context.fork({ maxDepth: distance });
  const backwardTable = yield* createDistances(
    { goal: square, packed },
    { context: backwardContext, from: "goals" },
  );
  if (backwardTable.reason && backwardTable.reason !== "maxDepth")
    return createStoppedResult(backwardContext.stopCause!, distance);
  const paths = checked.knights.map((knight) => backwardTable.pathTo(knight)!);
  return { status: "solved", distance, square, total, paths, stats: context.stats };
}
