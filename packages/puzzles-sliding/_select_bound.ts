import {
  createSearch,
  type SearchContext,
  type Steps,
  type WordPacking,
} from "@breadthwise/core-search";
import { createConflictBound } from "./_conflict_bound.ts";
import { MAX_NIBBLE_CELLS } from "./_bit_field_packing.ts";
import { type LowerBound, buildPatternBound } from "./_pattern_bound.ts";
import { flattenRows, Shape } from "./_shape.ts";
import type { SlidingInput, Tiles } from "./input.ts";

/**
 * The state limit of the trial search. If the conflict bound suffices, no pattern table is built.
 */
const MAX_TRIAL_STATES = 30_000;
/** The trial search is skipped above this conflict bound, where it rarely finishes. */
const MAX_TRIAL_BOUND = 32;

/**
 * Selects the lower bound for a bit-field packing. The choice depends only on the input, not on
 * which tables are cached, so traces are deterministic. Returns undefined if a limit
 * of `context` stops it.
 */
export function* selectLowerBound(
  { board, goal }: Required<SlidingInput>,
  packed: WordPacking<Tiles>,
  context: SearchContext,
): Steps<LowerBound | undefined> {
  const shape = new Shape(board.length, board[0].length);
  const lowerBound = createConflictBound(shape, flattenRows(goal));
  if (shape.cellCount > MAX_NIBBLE_CELLS) return lowerBound;
  if (lowerBound(Int32Array.from(packed.encode(board)), 0) <= MAX_TRIAL_BOUND) {
    const trialProblem = { start: board, goal, packed: { ...packed, lowerBound } };
    const trial = yield* createSearch(trialProblem, {
      context: context.fork({ maxStates: MAX_TRIAL_STATES }),
    });
    if (trial.status !== "stopped") return lowerBound;
    if (trial.reason !== "maxStates") return void context.stop(trial.reason, trial.memory);
  }
  return yield* buildPatternBound(shape, flattenRows(goal), context);
}
