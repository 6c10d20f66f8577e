import type { Steps } from "./search.ts";
import type { SearchContext } from "./search_context.ts";

/** A problem whose `lowerBound` needs tables that are costly to build. */
export interface Preparation {
  /**
   * Called before a bounded search, which ends as stopped if `context` has stopped afterwards.
   * Pass `context` to the searches that build the tables, so that the caller's limits cover them.
   */
  prepareLowerBound?(context: SearchContext): Steps<unknown>;
}
