import { convertEdges } from "./encoding/convert_edges.ts";
import { unpackRules } from "./encoding/unpack_rules.ts";
import { hasEdges } from "./model/costs.ts";
import type { PlainProblem, Problem } from "./model/problem.ts";

/**
 * A problem's rules over readable states, with the packed key as `key`. `edges` becomes `children`,
 * `cost` and `label`. Any other plain problem is returned as it is.
 *
 * @param problem A packed or plain problem.
 * @returns An equivalent plain problem.
 *
 * @example
 * ```ts
 * import { unpack } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * const { children } = unpack<string>({
 *   packed: {
 *     size: 3,
 *     encode: (letter) => "abc".indexOf(letter),
 *     decode: (key) => "abc"[key],
 *     children(key, out, at) {
 *       out[at] = (key + 1) % 3;
 *       return at + 1;
 *     },
 *   },
 * });
 * assert.deepEqual(children("c"), ["a"]);
 * ```
 */
export function unpack<State>(problem: Problem<State>): PlainProblem<State> {
  const rules = unpackRules(problem);
  return hasEdges(rules) ? convertEdges(rules) : rules;
}
