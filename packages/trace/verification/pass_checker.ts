import { formatValue } from "@breadthwise/core-search";
import type { DequeueEvent, EnqueueEvent, LayerCompleteEvent } from "../format/events.ts";
import { BasePassChecker } from "./base_pass_checker.ts";
import { CandidateStates } from "./candidate_states.ts";
import type { KeyedState } from "./keyed_state.ts";
import { SideState } from "./side_state.ts";
import { VerificationError } from "./verification_error.ts";

/** Checks that the events of one pass are those of a breadth-first search. */
export class PassChecker extends BasePassChecker<SideState, KeyedState> {
  readonly forward: SideState = new SideState("forward");
  readonly backward: SideState = new SideState("backward");
  /** The minimum of depth plus lower bound over the skipped children. */
  minSkippedEstimate: number = Infinity;

  enqueue(event: EnqueueEvent, line: number): void {
    const { parent, depth, state } = event;
    const side = this.getSide(event);
    this.checkEnqueueIds(side, event);
    const expectedDepth = parent === null ? 0 : side.depths.get(parent) + 1;
    if (depth !== expectedDepth) {
      const reason =
        parent === null ? "it has no parent" : `its parent has depth ${expectedDepth - 1}`;
      throw new VerificationError(
        "depth",
        `${formatValue(state)} has depth ${depth}, but ${reason}, so the expected depth is ${expectedDepth}.`,
      );
    }
    if (depth < side.completedLayerCount) {
      throw new VerificationError(
        "layer",
        `${formatValue(state)} is enqueued at depth ${depth}, after that layer's layer-complete event.`,
      );
    }
    const keyedState = this.resolveState(side, event, side.isUnmarked);
    this.#checkUnmarked(side, keyedState, state);
    side.enqueue(keyedState, depth, line);
    this.updateMeetings(side, keyedState);
  }

  dequeue(event: DequeueEvent, line: number): void {
    const { id } = event;
    const side = this.getSide(event);
    if (id >= side.tail)
      throw new VerificationError("id", `There is no ${side.name} state ${id} to dequeue.`);
    if (id < side.head)
      throw new VerificationError("order", `This dequeues ${side.formatState(id)} a second time.`);
    if (id > side.head) {
      const hint =
        id === side.tail - 1
          ? " Dequeuing the newest state makes it a stack, and the search depth-first."
          : "";
      throw new VerificationError(
        "order",
        `Expected dequeue of ${side.formatState(side.head)}, received ${side.formatState(id)}. A queue is first in, first out.${hint}`,
      );
    }
    this.closeExpansion();
    if (id === 0) this.checkRoots(side);
    const { rules } = this.options;
    const keyedState = side.dequeue();
    const neighbors =
      rules && new CandidateStates(rules, rules.getNeighbors(side.name, keyedState));
    this.expansion = { side, id, line, keyedState, neighbors };
  }

  completeLayer(event: LayerCompleteEvent): void {
    const { depth, size } = event;
    const side = this.getSide(event);
    const layerName = `Layer ${depth} of the ${side.name} side`;
    if (depth !== side.completedLayerCount)
      throw new VerificationError(
        "layer",
        `${layerName} is reported complete, but layer ${side.completedLayerCount} is next.`,
      );
    if (side.head < side.tail && side.depths.get(side.head) < depth) {
      throw new VerificationError(
        "layer",
        `${layerName} cannot be complete: ${side.formatState(side.head)}, of the previous layer, has not been expanded.`,
      );
    }
    if (depth === 0) this.checkRoots(side);
    else if (this.expansion?.side === side && side.depths.get(this.expansion.id) < depth)
      this.closeExpansion();
    if (size !== (side.layerSizes[depth] ?? 0))
      throw new VerificationError(
        "layer",
        `${layerName} has size ${side.layerSizes[depth] ?? 0}, not ${size}.`,
      );
    side.completedLayerCount++;
  }

  /** Ends the current expansion, and checks that each of its children is marked or validly skipped. */
  closeExpansion(): void {
    const { expansion } = this;
    this.expansion = undefined;
    if (!expansion?.neighbors) return;
    const { side, id, neighbors } = expansion;
    const { strategy, limit, rules } = this.options;
    for (const child of neighbors.states) {
      if (side.getId(child.key) !== undefined) continue;
      let reason = "A search that skips a move can miss the shortest path.";
      if (strategy === "bounded") {
        const estimate = side.depths.get(id) + 1 + rules!.getLowerBound(child);
        this.minSkippedEstimate = Math.min(this.minSkippedEstimate, estimate);
        if (estimate > limit!) continue;
        reason = `Its depth plus its lower bound is ${estimate}, which is within the limit of ${limit}.`;
      }
      throw new VerificationError(
        "skipped-child",
        `${this.describeSkippedChild(expansion, child)} ${reason}`,
      );
    }
  }

  #checkUnmarked(side: SideState, { key }: KeyedState, state: unknown): void {
    const existingId = side.getId(key);
    if (existingId === undefined) return;
    const hint =
      existingId >= side.head
        ? "It is still in the queue: mark a state when it is enqueued, not when it is dequeued."
        : "Skip a child that is already marked.";
    throw new VerificationError(
      "repeat",
      `${formatValue(state)} is enqueued twice: it is ${side.formatState(existingId)}. ${hint}`,
    );
  }
}
