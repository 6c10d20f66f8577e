import { testGoal } from "../model/call_rules.ts";
import { areDistancesEqual, getTolerance, hasEdges } from "../model/costs.ts";
import { listEdges } from "../model/edges.ts";
import { formatValue } from "../model/format_value.ts";
import { describeMissingEdge, describeUnequalCosts } from "../model/model_errors.ts";
import { getGoals, hasParents } from "../model/validate_problem.ts";
import type { Finding } from "./findings.ts";
import type { Sample, SampleNode } from "./sample.ts";

function* checkReverseEdges<State>(sample: Sample<State>): Generator<Finding<State>> {
  const { rules } = sample;
  if (!hasParents(rules)) return;
  const kind = rules.parents ? "parents" : "reversible";
  for (const { state, keyId, children, parents } of sample.nodes) {
    const minCosts = hasEdges(rules) ? sample.getMinCosts(children) : undefined;
    for (const isParent of [false, true]) {
      for (const { to } of isParent ? parents : children) {
        if (sample.isTimedOut) return;
        const reverseCost = sample.findMoveCost(to, !isParent, keyId);
        const cost = minCosts?.get(sample.getKeyId(to));
        if (reverseCost === Infinity)
          yield {
            kind,
            state,
            message: describeMissingEdge(state, to, { hasParents: kind === "parents", isParent }),
          };
        else if (
          cost !== undefined &&
          reverseCost !== undefined &&
          !areDistancesEqual(cost, reverseCost)
        )
          yield { kind, state, message: describeUnequalCosts(state, to, cost, reverseCost) };
      }
    }
  }
}

/** Describes how a state behaves unlike the node that has its key; undefined if it does not. */
function describeDifference<State>(
  sample: Sample<State>,
  { state, children }: SampleNode<State>,
  otherState: State,
): string | undefined {
  const { rules } = sample;
  if (rules.isGoal && testGoal(rules, state) !== testGoal(rules, otherState))
    return "only one is a goal";
  const costs = sample.getMinCosts(children);
  const otherCosts = sample.getMinCosts(listEdges(rules, otherState, false));
  if (new Set(costs.keys()).symmetricDifference(otherCosts).size > 0)
    return "their children differ";
  const hasEqualCosts = costs
    .entries()
    .every(([keyId, cost]) => areDistancesEqual(cost, otherCosts.get(keyId)!));
  return hasEqualCosts ? undefined : "the costs of their moves differ";
}

function* checkKeyCollisions<State>(sample: Sample<State>): Generator<Finding<State>> {
  for (const [node, otherState] of sample.keyCollisions) {
    if (sample.isTimedOut) return;
    const difference = describeDifference(sample, node, otherState);
    if (!difference) continue;
    const message = `${formatValue(node.state)} and ${formatValue(otherState)} have the same key, but ${difference}`;
    yield { kind: "key", state: otherState, message };
  }
}

function* checkEncoding<State>(sample: Sample<State>): Generator<Finding<State>> {
  const { packed } = sample.problem;
  if (!packed) return;
  const roundTrip = (state: State) =>
    packed.size === undefined
      ? packed.decode(Int32Array.from(packed.encode(state)), 0)
      : packed.decode(packed.encode(state));
  for (const { state } of sample.nodes) {
    const back = roundTrip(state);
    if (sample.getContentId(back) === sample.getContentId(state)) continue;
    yield {
      kind: "encoding",
      state,
      message: `${formatValue(state)} is encoded and decoded as ${formatValue(back)}`,
    };
  }
}

/** The sample's moves are real, so a path through it shows that the distance is no more than its length. */
function* checkLowerBound<State>(sample: Sample<State>): Generator<Finding<State>> {
  const { rules } = sample;
  if (!rules.lowerBound) return;
  const goals = new Set(getGoals(rules)?.map((goal) => sample.getKeyId(goal)));
  const isGoal = ({ state, keyId }: SampleNode<State>) =>
    rules.isGoal ? testGoal(rules, state) : goals.has(keyId);
  for (const [{ state }, distance] of sample.getDistancesTo(sample.nodes.filter(isGoal))) {
    const bound = rules.lowerBound(state);
    if (bound <= distance + getTolerance(distance)) continue;
    const message = `the lowerBound of ${formatValue(state)} is ${formatValue(bound)}, but a goal is ${distance} away`;
    yield { kind: "lowerBound", state, message };
  }
}

/** Returns the first finding of each check. */
export function checkSample<State>(sample: Sample<State>): Finding<State>[] {
  const checks = [checkEncoding, checkReverseEdges, checkKeyCollisions, checkLowerBound];
  return checks.flatMap((check) => check(sample).take(1).toArray());
}
