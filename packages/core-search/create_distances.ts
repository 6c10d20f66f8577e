import { isWeighted } from "./model/costs.ts";
import { formatValue } from "./model/format_value.ts";
import { InputError } from "./model/input_error.ts";
import type { Problem } from "./model/problem.ts";
import { getGoals, hasParents } from "./model/validate_problem.ts";
import type { SearchOptions } from "./runtime/options.ts";
import { Search, type Steps } from "./runtime/search.ts";
import type { SearchContext } from "./runtime/search_context.ts";
import { createLayerSummary, createTraversalContext, Traversal } from "./strategies/traversal.ts";
import { auditStarts } from "./tables/audit_starts.ts";
import { createDistanceTable } from "./tables/distance_table.ts";
import { createLayerTable } from "./tables/layer_table.ts";
import { buildPropagatedTable } from "./tables/propagated_table.ts";
import type { TableContent } from "./tables/table_content.ts";
import type { DistanceTable } from "./tables/table_types.ts";
import { buildWeightedTable } from "./tables/weighted_table.ts";

/** The options of {@linkcode distances}. */
export interface DistanceOptions<State> extends SearchOptions<State> {
  /**
   * Where distances are measured from: the starts, by default, or the goals. The search from listed
   * goals is backward if the problem allows it. Otherwise it covers the states that the starts lead to.
   */
  from?: "starts" | "goals";
}

function* buildContent<State>(
  problem: Problem<State>,
  context: SearchContext,
  options: SearchOptions<State>,
  isFromGoals: boolean,
): Steps<TableContent<State>> {
  if (isFromGoals && !(getGoals(problem) && hasParents(problem)))
    return yield* buildPropagatedTable(problem, context, options.observer);
  if (isWeighted(problem))
    return yield* buildWeightedTable(problem, context, options.observer, isFromGoals);
  const traversal = new Traversal(problem, context, options, isFromGoals);
  yield* context.runWithBudget(traversal.run());
  return createLayerTable(traversal, createLayerSummary(context, traversal.side.layers!.sizes));
}

function* buildTable<State>(
  problem: Problem<State>,
  { from = "starts", ...options }: DistanceOptions<State>,
): Steps<DistanceTable<State>> {
  if (from !== "starts" && from !== "goals") {
    throw new InputError(
      `Cannot search: from must be "starts" or "goals", not ${formatValue(from)}`,
    );
  }
  const context = createTraversalContext(problem, options);
  const content = yield* buildContent(problem, context, options, from === "goals");
  const table = createDistanceTable(content);
  if (content.kind === "goals") yield* auditStarts(problem, table, context);
  return table;
}

/**
 * {@linkcode distances} as a search that the caller steps.
 *
 * @param problem The problem.
 * @param options Limits, a strategy and an observer.
 * @returns The search.
 * @throws {InputError} If the problem or an option is invalid.
 *
 * @example
 * ```ts
 * import { createDistances } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const search = createDistances({ start: 0, children: (n) => [(n + 5) % 12] });
 * assert.equal((await search.finishAsync()).distanceTo(3), 3);
 * ```
 */
export function createDistances<State>(
  problem: Problem<State>,
  options: DistanceOptions<NoInfer<State>> = {},
): Search<DistanceTable<State>> {
  return new Search(buildTable(problem, options));
}
