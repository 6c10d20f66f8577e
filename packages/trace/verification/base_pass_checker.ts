import { formatValue, type SideName } from "@breadthwise/core-search";
import type { EnqueueEvent, PassStrategy } from "../format/events.ts";
import { isPrimitive } from "../values/is_same_value.ts";
import { CandidateStates } from "./candidate_states.ts";
import type { Coverage } from "./coverage.ts";
import { getKey, type KeyedState } from "./keyed_state.ts";
import type { MarkedStates } from "./marked_states.ts";
import type { Rules } from "./rules.ts";
import { VerificationError } from "./verification_error.ts";

/** The parameters of the pass to check. */
export interface PassCheckerOptions {
  readonly strategy: PassStrategy;
  readonly limit: number | undefined;
  readonly rules: Rules | undefined;
  /** True if the trace declares that states which differ may count as the same. */
  readonly isKeyed: boolean;
  /** True if the puzzle chooses the roots of each pass, so that they are not the problem's. */
  readonly hasCustomRoots: boolean;
}

/** A dequeued state, with its neighbors if there are rules. */
export interface Expansion<Side, Neighbor extends KeyedState> {
  readonly side: Side;
  readonly id: number;
  readonly line: number;
  readonly keyedState: KeyedState;
  readonly neighbors: CandidateStates<Neighbor> | undefined;
}

const ROOT_NAMES = { forward: "start", backward: "goal" };
const NEIGHBOR_NAMES = { forward: "child", backward: "parent" };

/** The checks of one pass that do not depend on its queue: ids, parents, roots and legal moves. */
export abstract class BasePassChecker<
  Side extends MarkedStates = MarkedStates,
  Neighbor extends KeyedState = KeyedState,
> {
  options: PassCheckerOptions;
  abstract readonly forward: Side;
  abstract readonly backward: Side;
  /** The state last dequeued, while it may have more children to enqueue. */
  expansion: Expansion<Side, Neighbor> | undefined;
  /** The shortest path through a state that is marked on both sides. */
  crossing: { forward: number; backward: number; distance: number } | undefined;
  readonly #roots: Partial<Record<SideName, CandidateStates>> = {};
  readonly #coverage: Coverage;

  constructor(options: PassCheckerOptions, coverage: Coverage) {
    this.#coverage = coverage;
    this.options = options;
  }

  /** Checks that every start (forward) or goal (backward) is in layer 0 of `side`. */
  checkRoots(side: Side): void {
    const { rules, hasCustomRoots } = this.options;
    if (!rules || hasCustomRoots) return;
    const missingRoot = rules.roots[side.name].find(
      ({ key }) => side.getDistance(side.getId(key) ?? -1) !== 0,
    );
    if (!missingRoot) return;
    throw new VerificationError(
      "root",
      `The ${ROOT_NAMES[side.name]} ${formatValue(missingRoot.state)} was not enqueued at depth 0 on the ${side.name} side.`,
    );
  }

  protected getSide({ side }: { side: SideName }): Side {
    if (side === "forward") return this.forward;
    const { strategy } = this.options;
    if (strategy === "bidirectional") return this.backward;
    const name = strategy === "a-star" ? "An A*" : `A ${strategy}`;
    throw new VerificationError("order", `${name} search has no backward side.`);
  }

  protected checkEnqueueIds(side: Side, { id, parent }: EnqueueEvent): void {
    if (id !== side.tail) {
      throw new VerificationError(
        "id",
        `Expected id ${side.tail}, received id ${id}: ids are consecutive from 0 on each side.`,
      );
    }
    if (parent === null) {
      if (side.head === 0) return;
      throw new VerificationError(
        "parent",
        `This state has no parent, but every ${ROOT_NAMES[side.name]} must be enqueued before the first dequeue.`,
      );
    }
    const { expansion } = this;
    if (expansion?.side === side && expansion.id === parent) return;
    const actual = expansion
      ? `the state being expanded is ${expansion.side.formatState(expansion.id)}`
      : "no state is being expanded";
    throw new VerificationError(
      "parent",
      `This state's parent is ${side.name} state ${parent}, but ${actual}.`,
    );
  }

  /** Returns the rules' own root or neighbor for a recorded state. `isPreferred` selects among neighbors. */
  protected resolveState(
    side: Side,
    { parent, state }: EnqueueEvent,
    isPreferred: (neighbor: Neighbor) => boolean,
  ): KeyedState {
    const { rules } = this.options;
    if (!rules) return { key: getKey(state), state };
    const { name } = side;
    if (parent === null) {
      const { hasCustomRoots } = this.options;
      const roots = (this.#roots[name] ??= new CandidateStates(rules, rules.roots[name]));
      const root =
        roots.find(state, side.isUnmarked) ??
        (hasCustomRoots ? rules.importState(state) : undefined);
      if (root) return root;
      if (hasCustomRoots && !rules.isPacked && !isPrimitive(state)) {
        // The rules must not receive a decoded copy, so this pass is checked without them.
        this.options = { ...this.options, rules: undefined };
        this.#coverage.hasUnknownRoot = true;
        return { key: getKey(state), state };
      }
      throw new VerificationError(
        "root",
        `${formatValue(state)} has no parent, but it is not a ${ROOT_NAMES[name]} of the problem.`,
      );
    }
    const { keyedState, neighbors } = this.expansion!;
    const child = neighbors!.find(state, isPreferred);
    if (child) return child;
    const [from, to] = name === "forward" ? [keyedState.state, state] : [state, keyedState.state];
    throw new VerificationError(
      "illegal-move",
      `The rules have no move from ${formatValue(from)} to ${formatValue(to)}.`,
    );
  }

  /** Updates `side.targetIds` and `crossing` for the state that `side` has just enqueued. */
  protected updateMeetings(side: Side, keyedState: KeyedState): void {
    const { rules, strategy } = this.options;
    if (rules?.isTarget(side.name, keyedState)) side.targetIds.add(side.tail - 1);
    if (strategy !== "bidirectional") return;
    const forward = this.forward.getId(keyedState.key);
    const backward = this.backward.getId(keyedState.key);
    if (forward === undefined || backward === undefined) return;
    const distance = this.forward.getDistance(forward) + this.backward.getDistance(backward);
    if (distance < (this.crossing?.distance ?? Infinity))
      this.crossing = { forward, backward, distance };
  }

  protected describeSkippedChild(
    { side, line, keyedState }: Expansion<Side, Neighbor>,
    child: KeyedState,
    qualifier: string = "",
  ): string {
    return `The expansion of ${formatValue(keyedState.state)}, dequeued on line ${line}, has ended, but its ${NEIGHBOR_NAMES[side.name]} ${formatValue(child.state)} was never enqueued${qualifier}.`;
  }
}
