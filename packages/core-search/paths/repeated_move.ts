import type { SearchSpace } from "../expansion/search_space.ts";
import { hasEqualContent } from "../model/equal_content.ts";

/** Whether two entries of the batch that have one key are the same move. Those that only `key` merges differ. */
export function isSameMove<State>(
  { problem, expander }: SearchSpace<State>,
  left: number,
  right: number,
): boolean {
  const { states } = expander.batch;
  return (
    !!problem.packed || problem.key === undefined || hasEqualContent(states[left], states[right])
  );
}
