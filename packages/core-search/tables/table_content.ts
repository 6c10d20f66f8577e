import type { SearchSpace } from "../expansion/search_space.ts";
import type { LayerSummary, Visit } from "../model/results.ts";
import type { TableKind } from "./table_types.ts";

/** The distances that a search has left in memory, by id. */
export interface TableContent<State> {
  readonly kind: TableKind;
  readonly space: SearchSpace<State>;
  readonly summary: LayerSummary;
  readonly deadEndCount: number;
  /** `Infinity` for a dead end, and undefined if the distance is not proved. */
  getDistance(id: number): number | undefined;
  /** The next id toward the starts or the goals; `NONE` at one of those. */
  getParent(id: number): number;
  /** The keys of the layer at an index of `summary.layers`. */
  getLayerKeys(index: number): Int32Array;
  /** The states that have a distance, in order of it. */
  listVisits(): Generator<Visit<State>, void, void>;
  listStates(distance: number): IteratorObject<State, void, void>;
}
