import { createDistances, type SearchContext, type Steps } from "@breadthwise/core-search";
import type { RankedPacking } from "./_dense_packing.ts";
import type { RankingPlan } from "./_select_ranking.ts";
import type { StateSpace } from "./_state_space.ts";

const MAX_TABLE_DEPTH = 254;

/** A pattern database: the distances in a projection, up to some depth. */
export interface PatternTable {
  readonly packing: RankedPacking;
  /** The bound of a key that is in no complete layer. */
  readonly maxBound: number;
  /** By key, `maxBound` minus its bound. */
  readonly deficits: Uint8Array;
}

/**
 * Searches the projection from the reference state, while the next layer is expected to fit in
 * `maxStates`. Returns undefined if a limit of `context` stops it.
 */
export function* buildPatternTable(
  space: StateSpace,
  plan: RankingPlan,
  maxStates: number,
  context: SearchContext,
): Steps<PatternTable | undefined> {
  if (!context.reserveMemory(plan.size)) return undefined;
  const packing = plan.createPacking();
  const tableContext = context.fork({ maxStates, maxDepth: MAX_TABLE_DEPTH });
  const layerSizes: number[] = [];
  function layerComplete(_side: unknown, depth: number, size: number): void {
    layerSizes.push(size);
    if (depth < 2) return;
    // The growth factor falls about geometrically.
    const [older, previous] = layerSizes.slice(-3);
    const expectedSize = size * (size / previous) * Math.min(1, (size * older) / previous ** 2);
    if (Math.min(tableContext.marked + expectedSize, plan.size) > maxStates)
      tableContext.stop("maxStates");
  }
  const table = yield* createDistances(
    { start: space.reference, packed: packing },
    { context: tableContext, observer: { layerComplete } },
  );
  if (table.reason && table.reason !== "maxStates" && table.reason !== "maxDepth")
    return void context.stop(table.reason, table.memory);
  const maxBound = table.layers.length;
  const deficits = new Uint8Array(plan.size);
  for (let depth = 0; depth < maxBound; depth++)
    setDeficits(deficits, table.getLayerKeys(depth), maxBound - depth);
  return { packing, maxBound, deficits };
}

function setDeficits(deficits: Uint8Array, keys: Int32Array, deficit: number): void {
  for (let index = 0; index < keys.length; index++) deficits[keys[index]] = deficit;
}
