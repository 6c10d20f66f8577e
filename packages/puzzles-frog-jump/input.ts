import {
  badField,
  checkFields,
  checkInteger,
  checkList,
  type Fields,
  readRows,
  type Schema,
} from "@breadthwise/puzzle-kit";

/** A river. The frog starts on the first stone and must land on the last. */
export interface FrogInput {
  /** Strictly increasing integers, from 0 to `Number.MAX_SAFE_INTEGER`. */
  stones: readonly number[];
}

/** The position of the frog's stone, and the length of the jump that led there: 0 at the start. */
export type Frog = readonly [stone: number, jump: number];

const MAX_STONES = 10_000_000;

export const schema: Schema = {
  stones: {
    about: "the positions of the stones, strictly increasing",
    isRequired: true,
    panelIndex: 0,
  },
};

/** Validates `input` and returns a copy of its stones. */
export function checkStones(input: unknown): Float64Array {
  const fields = checkFields(input, schema);
  const positions = checkList(fields.stones, "stones", { min: 1, max: MAX_STONES }) as number[];
  const stones = new Float64Array(positions.length);
  for (let index = 0, previous = -1; index < positions.length; index++) {
    const stone = positions[index];
    if (!Number.isSafeInteger(stone) || stone <= previous) {
      checkInteger(stone, `stones[${index}]`);
      throw badField(
        `stones[${index}]`,
        `positions must be strictly increasing, but ${stone} follows ${previous}`,
      );
    }
    stones[index] = previous = stone;
  }
  return stones;
}

/** In a column, a second cell is a thousands group, a fraction or another column. */
function findRowError(row: number[], firstRow: number[]): string | undefined {
  if (firstRow.length > 1 || row.length === 1) return undefined;
  return `expected one position, as in row 1, received ${row.length}`;
}

/** The positions, in a column or in a row, which may wrap. */
export function readText(text: string): Fields {
  return { stones: readRows(text, "stones", { findRowError }).flat() };
}
