import {
  type PackedProblem,
  type Packing,
  Search,
  SearchContext,
  type Preparation,
  type Steps,
  unpack,
  type WordPacking,
} from "@breadthwise/core-search";
import { decodeKey, encodeState, type Key, type PuzzleProblem } from "@breadthwise/puzzle-kit";
import { selectLowerBound } from "./_select_bound.ts";
import { createBitFieldPacking } from "./_bit_field_packing.ts";
import type { LowerBound } from "./_pattern_bound.ts";
import { MAX_RANKED_CELLS, createRankedPacking } from "./_ranked_packing.ts";
import { flattenRows, Shape } from "./_shape.ts";
import { createSnakePacking } from "./_snake_packing.ts";
import { getUnsolvableReason } from "./_solvability.ts";
import { checkInput, checkBoard, type SlidingInput, type Tiles } from "./input.ts";

const packingCache = new Map<number, Packing<Tiles>>();

/** Returns the packing for the dimensions of `board`, creating and caching it on first use. */
function createPacking(board: Tiles): Packing<Tiles> {
  const [rowCount, columnCount] = [board.length, board[0].length];
  const shapeKey = rowCount * 256 + columnCount;
  if (!packingCache.has(shapeKey)) {
    const isRanked = rowCount * columnCount <= MAX_RANKED_CELLS;
    packingCache.set(
      shapeKey,
      isRanked
        ? createRankedPacking(rowCount, columnCount)
        : createBitFieldPacking(new Shape(rowCount, columnCount)),
    );
  }
  return packingCache.get(shapeKey)!;
}

function createRules(board: Tiles): PackedProblem<Tiles> {
  return { packed: createPacking(checkBoard(board, "board")) };
}

/** The tile that a move slides, and which way. */
export function findMove(from: Tiles, to: Tiles): { tile: number; direction: string } {
  const [before, after] = [flattenRows(from), flattenRows(to)];
  const step = before.indexOf(0) - after.indexOf(0);
  const directions = Math.abs(step) === from[0].length ? ["up", "down"] : ["left", "right"];
  return { tile: before[after.indexOf(0)], direction: directions[step < 0 ? 0 : 1] };
}

function formatMove(from: Tiles, to: Tiles): string {
  const { tile, direction } = findMove(from, to);
  return `${tile} ${direction}`;
}

type SlidingProblem = PuzzleProblem<Tiles> &
  PackedProblem<Tiles> &
  Preparation & {
    /** Dense keys for an external search, on boards of up to 14 cells. */
    createExternalPacking(): Packing<Tiles> | undefined;
  };

/** The problem of checked input, without a lower bound. */
function createUnboundedProblem({ board, goal }: Required<SlidingInput>): SlidingProblem {
  const unsolvable = getUnsolvableReason(board, goal);
  const packed = createPacking(board);
  return {
    start: board,
    goals: unsolvable ? [] : [goal],
    reversible: true,
    packed,
    createExternalPacking: () => createSnakePacking(board),
    label: formatMove,
    unsolvable,
  };
}

/**
 * A sliding puzzle as a problem for the engine. A state is the board as rows. A board of more than
 * 12 cells has a lower bound.
 *
 * @param input The puzzle input.
 * @returns The packed problem.
 * @throws {InputError} If `input` is invalid.
 *
 * @example
 * ```ts
 * import { explore } from "@breadthwise/core-search";
 * import { problem } from "@breadthwise/puzzles-sliding";
 * import assert from "node:assert/strict";
 *
 * assert.equal(explore(problem({ board: [[1, 2, 3], [4, 5, 0]] })).states, 360);
 * ```
 */
export function problem(input: SlidingInput): SlidingProblem {
  const checked = checkInput(input);
  const unboundedProblem = createUnboundedProblem(checked);
  const { packed } = unboundedProblem;
  if (packed.words === undefined || unboundedProblem.unsolvable) return unboundedProblem;
  // A bounded search prepares the bound within its limits. Other callers get it on first use.
  let bound: LowerBound | undefined;
  function* prepareLowerBound(context: SearchContext): Steps<object> {
    bound ??= yield* selectLowerBound(checked, packed as WordPacking<Tiles>, context);
    return {};
  }
  const lowerBound: LowerBound = (keys, from) => {
    if (bound === undefined) new Search(prepareLowerBound(SearchContext.from({}))).finish();
    return bound!(keys, from);
  };
  return { ...unboundedProblem, packed: { ...packed, lowerBound }, prepareLowerBound };
}

/**
 * The boards one move away.
 *
 * @param board The state to expand.
 * @returns The child states.
 * @throws {InputError} If `board` is invalid.
 *
 * @example
 * ```ts
 * import { children } from "@breadthwise/puzzles-sliding";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(children([[1, 2], [3, 0]]), [[[1, 0], [3, 2]], [[1, 2], [0, 3]]]);
 * ```
 */
export function children(board: Tiles): Tiles[] {
  return [...unpack(createRules(board)).children(board)];
}

/**
 * A board's key: one number for up to 12 cells, and 32-bit words beyond.
 *
 * @param board The state to encode.
 * @returns The packed key.
 * @throws {InputError} If `board` is invalid.
 *
 * @example
 * ```ts
 * import { encode } from "@breadthwise/puzzles-sliding";
 * import assert from "node:assert/strict";
 *
 * assert.equal(encode([[0, 1], [2, 3]]), 0);
 * ```
 */
export function encode(board: Tiles): Key {
  return encodeState(createRules(board), board);
}

/**
 * Decodes a key to a board with the dimensions of `input.board`: the inverse of {@linkcode encode}.
 *
 * @param key A key from {@linkcode encode}.
 * @param input The puzzle input.
 * @returns The state.
 * @throws {InputError} If `key` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { decode } from "@breadthwise/puzzles-sliding";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(decode(0, { board: [[1, 2], [3, 0]] }), [[0, 1], [2, 3]]);
 * ```
 */
export function decode(key: Key, input: SlidingInput): Tiles {
  return decodeKey(createRules(checkInput(input).board), key);
}
