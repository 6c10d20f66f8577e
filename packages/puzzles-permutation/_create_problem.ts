import type { PackedProblem, Packing, Preparation, WordPacking } from "@breadthwise/core-search";
import type { PuzzleProblem } from "@breadthwise/puzzle-kit";
import { compileInput } from "./_compile.ts";
import { Model } from "./_model.ts";
import { hasCoveringProjections } from "./_pattern_bound.ts";
import { SearchPlanner } from "./_search_planner.ts";
import { selectExternalPacking } from "./_select_packing.ts";
import type { PermutationInput, PermutationState } from "./input.ts";

export type PermutationProblem = PuzzleProblem<PermutationState> &
  PackedProblem<PermutationState> &
  Preparation & {
    /** Returns the keys for a search on disk, if they differ from `packed`. */
    createExternalPacking(): Packing<PermutationState> | undefined;
  };

/** Creates the problem of `input`, with its planner if it has a lower bound. */
export function createProblem(input: PermutationInput): {
  problem: PermutationProblem;
  planner?: SearchPlanner;
} {
  const { model: goalModel, start, maxDistance } = compileInput(input);
  const { definition, space, reference } = goalModel;
  const unsolvable = maxDistance < Infinity ? undefined : space.getUnreachableReason(start);
  // The goal's keys do not cover an unsolvable start, which can still be explored.
  const model = unsolvable ? new Model(definition, space.moves, start) : goalModel;
  const problem: PermutationProblem = {
    start: model.toState(start),
    goals: unsolvable ? [] : [model.toState(reference)],
    reversible: true,
    packed: model.createPacking(),
    createExternalPacking() {
      const packing = model.symbolPacking.words && selectExternalPacking(model.space);
      return packing ? model.createPacking(packing) : undefined;
    },
    label: (from, to) => model.findMoveName(from, to),
    unsolvable,
  };
  const { symbolPacking } = model;
  if (unsolvable || symbolPacking.words === undefined) return { problem };
  if (!hasCoveringProjections(space)) return { problem };
  const planner = new SearchPlanner(model, symbolPacking, problem, maxDistance);
  return {
    planner,
    problem: {
      ...problem,
      packed: {
        ...(problem.packed as WordPacking<PermutationState>),
        children: (keys, from, out, at) => planner.writeChildren(keys, from, out, at),
        lowerBound: (keys, from) => planner.getLowerBound(keys, from),
      },
      prepareLowerBound: (context) => planner.prepareLowerBound(context),
    },
  };
}
