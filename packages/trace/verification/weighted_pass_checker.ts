import { formatValue, type SideName } from "@breadthwise/core-search";
import { areDistancesEqual } from "@breadthwise/core-search/internal";
import type { DequeueEvent, EnqueueEvent, LayerCompleteEvent } from "../format/events.ts";
import { BasePassChecker } from "./base_pass_checker.ts";
import { CandidateStates } from "./candidate_states.ts";
import { isShorter } from "./is_shorter.ts";
import type { Key, KeyedEdge, KeyedState } from "./keyed_state.ts";
import { VerificationError } from "./verification_error.ts";
import { WeightedSideState } from "./weighted_side_state.ts";

/** A child that was new or cheaper than before, and was not enqueued. */
export interface SkippedChild {
  readonly key: Key;
  /** Its distance, plus its lower bound in A*. */
  readonly estimate: number;
  /** The line that ended the expansion of its parent. */
  readonly line: number;
  describe(): string;
}

/**
 * Checks that the events of one pass are those of Dijkstra's algorithm or A*. With rules, it stores
 * its own sums of the costs, so that errors within the tolerance cannot add up along a path.
 */
export class WeightedPassChecker extends BasePassChecker<WeightedSideState, KeyedEdge> {
  readonly forward: WeightedSideState = new WeightedSideState("forward");
  readonly backward: WeightedSideState = new WeightedSideState("backward");
  /** Whether these were valid to skip depends on the answer. One side alone keeps only the lowest. */
  readonly skippedChildren: Record<SideName, SkippedChild[]> = { forward: [], backward: [] };
  /**
   * In A*, the highest minimum that the frontier's estimates have had. It bounds every path not yet
   * found, also after an inconsistent `lowerBound` has lowered the minimum again.
   */
  provedLowerBound = 0;

  enqueue(event: EnqueueEvent, line: number): void {
    const { parent, distance = event.depth, replaces } = event;
    const side = this.getSide(event);
    this.checkEnqueueIds(side, event);
    if (replaces !== undefined && !(replaces < side.tail))
      throw new VerificationError("id", `There is no ${side.name} state ${replaces} to replace.`);
    const parentDistance = parent === null ? 0 : side.getDistance(parent);
    let keyedState = this.resolveState(side, event, ({ cost }) =>
      areDistancesEqual(parentDistance + cost, distance),
    );
    const { rules, isKeyed } = this.options;
    if (!rules && isKeyed && replaces !== undefined)
      keyedState = { key: side.getKey(replaces), state: keyedState.state };
    const checkedDistance = this.#checkDistance(event, keyedState, parentDistance);
    this.#checkReplacement(side, event, keyedState.key, checkedDistance);
    side.enqueue(keyedState, checkedDistance, this.#getEstimate(keyedState, checkedDistance), line);
    this.updateMeetings(side, keyedState);
  }

  dequeue(event: DequeueEvent, line: number): void {
    const { id } = event;
    const side = this.getSide(event);
    const { rules, strategy } = this.options;
    if (id >= side.tail)
      throw new VerificationError("id", `There is no ${side.name} state ${id} to dequeue.`);
    if (!side.isQueued(id)) {
      const cause = side.isReplaced(id)
        ? `, which ${side.formatState(side.getId(side.getKey(id))!)} replaced. Skip an outdated entry without a dequeue event`
        : " a second time";
      throw new VerificationError("order", `This dequeues ${side.formatState(id)}${cause}.`);
    }
    const minId = side.minQueuedId!;
    if (strategy !== "a-star" && isShorter(side.getDistance(minId), side.getDistance(id))) {
      throw new VerificationError(
        "order",
        `This dequeues ${side.formatState(id)} at distance ${side.getDistance(id)}, but ${side.formatState(minId)} is queued at distance ${side.getDistance(minId)}. The lowest distance is dequeued first.`,
      );
    }
    this.closeExpansion(line);
    if (side.head === 0) this.checkRoots(side);
    if (strategy === "a-star") {
      const minSkippedEstimate = this.skippedChildren.forward[0]?.estimate ?? Infinity;
      const minEstimate = Math.min(side.minEstimate, minSkippedEstimate);
      this.provedLowerBound = Math.max(this.provedLowerBound, minEstimate);
    }
    const keyedState = side.dequeue(id);
    const neighbors = rules && new CandidateStates(rules, rules.getEdges(side.name, keyedState));
    this.expansion = { side, id, line, keyedState, neighbors };
  }

  completeLayer(event: LayerCompleteEvent, line: number): void {
    const { distance = event.depth, size } = event;
    const side = this.getSide(event);
    const createError = (cause: string) =>
      new VerificationError("layer", `The ${side.name} layer at distance ${distance} ${cause}.`);
    if (this.options.strategy === "a-star") throw createError("is reported, but A* has no layers");
    const index = side.completedLayerCount++;
    const expectedDistance = side.layerDistances[index];
    if (expectedDistance === undefined) throw createError("has no dequeued state");
    if (!areDistancesEqual(distance, expectedDistance))
      throw createError(
        `is reported complete, but the one at distance ${expectedDistance} is next`,
      );
    if (this.expansion?.side === side && index === side.layerSizes.length - 1)
      this.closeExpansion(line);
    const minId = side.minQueuedId;
    if (minId !== undefined && !isShorter(expectedDistance, side.getDistance(minId)))
      throw createError(`cannot be complete: ${side.formatState(minId)} has not been expanded`);
    if (size !== side.layerSizes[index])
      throw createError(`has size ${side.layerSizes[index]}, not ${size}`);
  }

  /** Ends the current expansion at `line`, and collects the children that it skipped. */
  closeExpansion(line: number): void {
    const { expansion } = this;
    this.expansion = undefined;
    if (!expansion?.neighbors) return;
    const { side, id, neighbors } = expansion;
    const skippedChildren = this.skippedChildren[side.name];
    for (const edge of neighbors.states) {
      const distance = side.getDistance(id) + edge.cost;
      const childId = side.getId(edge.key);
      if (childId !== undefined && !isShorter(distance, side.getDistance(childId))) continue;
      const estimate = this.#getEstimate(edge, distance);
      if (this.options.strategy !== "bidirectional") {
        if (estimate >= (skippedChildren[0]?.estimate ?? Infinity)) continue;
        skippedChildren.length = 0;
      }
      const describe = () => this.describeSkippedChild(expansion, edge, ` at distance ${distance}`);
      skippedChildren.push({ key: edge.key, estimate, line, describe });
    }
  }

  /** Returns the minimum cost of a path through a state at `distance`. */
  #getEstimate(keyedState: KeyedState, distance: number): number {
    const { strategy, rules } = this.options;
    // A bound of NaN proves nothing.
    return strategy === "a-star" && rules
      ? distance + (rules.getLowerBound(keyedState) || 0)
      : distance;
  }

  /** Checks the recorded distance, and returns the one that the rules give. */
  #checkDistance(event: EnqueueEvent, keyedState: KeyedState, parentDistance: number): number {
    const { parent, distance = event.depth, state } = event;
    const createError = (cause: string) =>
      new VerificationError(
        "depth",
        `${formatValue(state)} has distance ${distance}, but ${cause}.`,
      );
    if (parent === null) {
      if (distance === 0) return 0;
      throw createError("it has no parent, so the expected distance is 0");
    }
    if (!this.options.rules) {
      if (!isShorter(distance, parentDistance)) return distance;
      throw createError(`its parent has distance ${parentDistance}, and no cost is negative`);
    }
    const { cost } = keyedState as KeyedEdge;
    if (areDistancesEqual(distance, parentDistance + cost)) return parentDistance + cost;
    throw createError(
      `its parent has distance ${parentDistance} and the move costs ${cost}, so the expected distance is ${parentDistance + cost}`,
    );
  }

  #checkReplacement(
    side: WeightedSideState,
    { state, replaces }: EnqueueEvent,
    key: Key,
    distance: number,
  ): void {
    const previousId = side.getId(key);
    const createError = (cause: string) =>
      new VerificationError("repeat", `${formatValue(state)} ${cause}.`);
    if (previousId === undefined) {
      if (replaces === undefined) return;
      throw createError(`is new, so it cannot replace ${side.formatState(replaces)}`);
    }
    const previousDistance = side.getDistance(previousId);
    if (distance >= previousDistance) {
      throw createError(
        `is enqueued again at distance ${distance}, but it is ${side.formatState(previousId)} at distance ${previousDistance}. Skip a child whose distance is not lower`,
      );
    }
    if (replaces !== previousId) {
      throw createError(
        `is ${side.formatState(previousId)}: expected "replaces":${previousId}, received ${replaces ?? "none"}`,
      );
    }
  }
}
