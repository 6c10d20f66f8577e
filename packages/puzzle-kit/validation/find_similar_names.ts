import { distance } from "fastest-levenshtein";

const MAX_NAME_LENGTH = 100;

/**
 * Ranks `names` by case-insensitive edit distance from `name`. Names that contain `name` rank
 * first.
 *
 * @param name The unknown name.
 * @param names The candidates.
 * @param options `limit` is the maximum number of results; 3 by default.
 * @returns Distinct candidates, most similar first.
 *
 * @example
 * ```ts
 * import { findSimilarNames } from "@breadthwise/puzzle-kit";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(findSimilarNames("lok", ["maze", "lock"], { limit: 1 }), ["lock"]);
 * ```
 */
export function findSimilarNames(
  name: string,
  names: Iterable<string>,
  { limit = 3 }: { limit?: number } = {},
): string[] {
  const normalizeName = (text: string) => text.slice(0, MAX_NAME_LENGTH).toLowerCase();
  const query = normalizeName(name);
  const getScore = (candidate: string) =>
    distance(query, candidate) - (candidate.includes(query) ? MAX_NAME_LENGTH : 0);
  return Array.from(new Set(names), (candidate) => ({
    candidate,
    score: getScore(normalizeName(candidate)),
  }))
    .sort((left, right) => left.score - right.score)
    .slice(0, limit)
    .map(({ candidate }) => candidate);
}
