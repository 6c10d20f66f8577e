import { type DensePacking, type PackedProblem, unpack } from "@breadthwise/core-search";
import { checkFields, decodeKey } from "@breadthwise/puzzle-kit";
import { type BoardLayout, parseBoardLayout, getOffset, type Vehicle } from "./_board_layout.ts";
import { createPacking } from "./_packing.ts";
import { type RushHourInput, schema } from "./input.ts";

/** Returns the vehicle whose offset differs between `from` and `to`. */
export function findMovedVehicle(
  { vehicles }: BoardLayout,
  from: string,
  to: string,
): Vehicle | undefined {
  return vehicles.find((vehicle) => getOffset(vehicle, from) !== getOffset(vehicle, to));
}

/**
 * A position as a problem for the engine. A state is a board; any with `A` at the right edge is a
 * goal.
 *
 * @param input The puzzle input.
 * @returns The packed problem.
 * @throws {InputError} If `input` is invalid.
 *
 * @example
 * ```ts
 * import { explore } from "@breadthwise/core-search";
 * import { problem } from "@breadthwise/puzzles-rush-hour";
 * import assert from "node:assert/strict";
 *
 * assert.equal(explore(problem({ board: "oGIBBBoGICCCAAIJoooDDJoKoHEEoKoHFFFo" })).states, 304);
 * ```
 */
export function problem(
  input: RushHourInput,
): PackedProblem<string> & { packed: DensePacking<string> } {
  const { board } = checkFields(input, schema);
  const layout = parseBoardLayout(board);
  return {
    start: board as string,
    reversible: true,
    packed: createPacking(layout, board as string),
    label(from, to) {
      const vehicle = findMovedVehicle(layout, from, to)!;
      const displacement = getOffset(vehicle, to) - getOffset(vehicle, from);
      const [backward, forward] = vehicle.stride === 1 ? ["left", "right"] : ["up", "down"];
      return `${vehicle.name} ${displacement < 0 ? backward : forward} ${Math.abs(displacement)}`;
    },
  };
}

/**
 * Lists the boards one slide away, grouped by row or column, beginning with the row of `A`.
 *
 * @param board The state to expand.
 * @param input The puzzle input.
 * @returns The child states.
 * @throws {InputError} If `board` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { children } from "@breadthwise/puzzles-rush-hour";
 * import assert from "node:assert/strict";
 *
 * const rest = ".".repeat(30);
 * assert.deepEqual(children(`.AA.x.${rest}`), [`AA..x.${rest}`, `..AAx.${rest}`]);
 * ```
 */
export function children(board: string, input: RushHourInput = { board }): string[] {
  return [...unpack(problem(input)).children(board)];
}

/**
 * A board's key: one number, with a digit for each row or column that has vehicles.
 *
 * @param board The state to encode.
 * @param input The puzzle input.
 * @returns The packed key.
 * @throws {InputError} If `board` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { encode } from "@breadthwise/puzzles-rush-hour";
 * import assert from "node:assert/strict";
 *
 * assert.equal(encode("...AA".padEnd(36, ".")), 3);
 * ```
 */
export function encode(board: string, input: RushHourInput = { board }): number {
  return problem(input).packed.encode(board);
}

/**
 * Decodes a key: the inverse of {@linkcode encode}.
 *
 * @param key A key from {@linkcode encode}.
 * @param input The puzzle input.
 * @returns The state.
 * @throws {InputError} If `key` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { decode } from "@breadthwise/puzzles-rush-hour";
 * import assert from "node:assert/strict";
 *
 * assert.equal(decode(3, { board: "AA".padEnd(36, ".") }), "...AA".padEnd(36, "."));
 * ```
 */
export function decode(key: number, input: RushHourInput): string {
  return decodeKey(problem(input), key);
}
