import type { Strategy } from "@breadthwise/core-search";

/** A search to record. */
export interface SearchRequest {
  readonly puzzle: string;
  readonly input: unknown;
  readonly strategy: Strategy;
}
