import { getFingerprint, type Problem } from "@breadthwise/core-search";
import { MutationError } from "@breadthwise/core-search/internal";

/**
 * Returns the fingerprint of `problem`, or undefined if its rules throw. The sample may include
 * states that the search never expands, such as a goal, and the search reports any error that it meets.
 */
export function tryGetFingerprint<State>(problem: Problem<State>): string | undefined {
  try {
    return getFingerprint(problem);
  } catch (error) {
    // After a mutation, the search would begin from an altered state.
    if (error instanceof MutationError) throw error;
    return undefined;
  }
}
