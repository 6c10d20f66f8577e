// Helpers that the other Breadthwise packages share. They are not part of the public API.
export { unpackRules } from "./encoding/unpack_rules.ts";
export { areDistancesEqual, getTolerance, isWeighted } from "./model/costs.ts";
export { type CheckedEdge, getMoveLabel, listEdges } from "./model/edges.ts";
export type { UnpackedProblem } from "./model/problem.ts";
export { formatCount, formatDistance, formatInteger, type Unit } from "./model/format_count.ts";
export { Int32List } from "./model/int32_list.ts";
export { MinHeap } from "./storage/min_heap.ts";
export { MutationError } from "./model/model_errors.ts";
export { upperBound } from "./model/upper_bound.ts";
