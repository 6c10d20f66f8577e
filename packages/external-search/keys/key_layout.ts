import type {
  PackedProblem,
  Packing,
  PlainProblem,
  Problem,
  WordPacking,
} from "@breadthwise/core-search";
import { unpackRules } from "@breadthwise/core-search/internal";
import {
  createWordRules,
  type FileStore,
  HashedSpace,
  type KeySpace,
  toInt32Packing,
} from "@breadthwise/core-search/partitioned";
import { DenseSpace, getDenseWorkspaceBytes, MAX_DENSE_KEY_COUNT } from "./dense_space.ts";
import { createPlainRules } from "./plain_rules.ts";

/** A packed problem that has other keys for an external search. */
export interface ExternalPacking<State> {
  /** Returns the packing to use in place of `packed`, such as dense keys whose moves change only their low digits. */
  createExternalPacking?(): Packing<State> | undefined;
}

/** How a problem's states are stored. */
export interface KeyLayout<State> {
  /** Such as `dense 362880`, `words 2` or `plain`. */
  readonly name: string;
  /** The problem, with the packing that is in use. */
  readonly problem: Problem<State>;
  readonly minWorkspaceBytes: number;
  createSpace(store: FileStore): KeySpace<State>;
}

/** Returns `problem` with its external packing, if it has one. */
function repack<State>(
  problem: PackedProblem<State> & ExternalPacking<State>,
): PackedProblem<State> {
  const packed = problem.createExternalPacking?.();
  if (!packed) return problem;
  const { start, starts, goal, goals, reversible, label, isGoal } = unpackRules(problem);
  return {
    start,
    starts,
    goal,
    goals,
    reversible,
    label,
    isGoal: packed.isGoal ? undefined : isGoal,
    packed,
  };
}

/** Selects dense, word or plain keys for a valid problem without costs. */
export function getKeyLayout<State>(original: Problem<State>): KeyLayout<State> {
  if (!original.packed) {
    const problem = original as PlainProblem<State>;
    const createSpace = (store: FileStore) => new HashedSpace(createPlainRules(problem), store);
    return { name: problem.key ? "keyed" : "plain", problem, minWorkspaceBytes: 0, createSpace };
  }
  const problem = repack(original);
  const { packed } = problem;
  if (packed.size !== undefined && packed.size <= MAX_DENSE_KEY_COUNT) {
    return {
      name: `dense ${packed.size}`,
      problem,
      minWorkspaceBytes: getDenseWorkspaceBytes(packed.size),
      createSpace: (store) => new DenseSpace(problem, packed, store),
    };
  }
  const packing = toInt32Packing(packed) as WordPacking<State>;
  const createSpace = (store: FileStore) =>
    new HashedSpace(createWordRules(problem, packing), store);
  return { name: `words ${packing.words}`, problem, minWorkspaceBytes: 0, createSpace };
}
