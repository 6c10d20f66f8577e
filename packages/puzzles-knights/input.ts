import { formatValue } from "@breadthwise/core-search";
import {
  badField,
  checkFields,
  checkInteger,
  checkList,
  type Schema,
} from "@breadthwise/puzzle-kit";
import { readSize, readSquares } from "./read_text.ts";
import { checkSquare, type Extents, type Square } from "./squares.ts";

/** Where knights stand. A square is `[x, y]` from 0, or chess notation: a1 is `[0, 0]`. */
export interface KnightsInput {
  knights: readonly (readonly number[] | string)[];
  /** The side of the board, or its `[x, y]` extents; 8 by default. */
  size?: number | readonly number[];
  /** Squares that no knight lands on. */
  blocked?: readonly (readonly number[] | string)[];
  /** A horse cannot jump past a blocked square that is next to it along the long leg. */
  piece?: "knight" | "horse";
}

/** An input with its defaults filled in, and every square as `[x, y]`. */
export interface CheckedInput {
  knights: readonly Square[];
  size: Extents;
  blocked: readonly Square[];
  piece: "knight" | "horse";
}

const MAX_SQUARES = 2 ** 27;
const MAX_KNIGHTS = 10_000;

export const schema: Schema = {
  knights: { about: 'the squares of the knights, as [x, y] or "a1"', isRequired: true },
  size: { about: "the side of the board, or its extents as 5x9; 8 by default", read: readSize },
  blocked: {
    about: "squares that no knight lands on",
    read: (text) => readSquares(text, "blocked"),
    isList: true,
  },
  piece: { about: "knight (default), or horse, whose leg can be blocked", read: String },
};

function checkSize(size: unknown): Extents {
  const extents: unknown[] = Array.isArray(size) ? size : [size, size];
  if (extents.length !== 2) {
    throw badField("size", `expected a number or [x, y], received ${formatValue(size)}`);
  }
  const [xExtent, yExtent] = extents.map((side) =>
    checkInteger(side, "size", { min: 1, max: MAX_SQUARES }),
  );
  if (xExtent * yExtent <= MAX_SQUARES) return [xExtent, yExtent];
  throw badField("size", `${xExtent}×${yExtent} is too large: the limit is ${MAX_SQUARES} squares`);
}

/** Checks an input. */
export function checkInput(input: unknown): CheckedInput {
  const fields = checkFields(input, schema);
  const size = checkSize(fields.size ?? 8);
  const piece = fields.piece ?? "knight";
  if (piece !== "knight" && piece !== "horse") {
    throw badField("piece", `expected "knight" or "horse", received ${formatValue(piece)}`);
  }
  const knights = Array.from(
    checkList(fields.knights, "knights", { min: 1, max: MAX_KNIGHTS }),
    (square) => checkSquare(square, "knights", size),
  );
  const blocked = Array.from(checkList(fields.blocked ?? [], "blocked"), (square) =>
    checkSquare(square, "blocked", size),
  );
  const occupiedKeys = new Set(knights.map(([x, y]) => x * size[1] + y));
  const blockedKnight = blocked.find(([x, y]) => occupiedKeys.has(x * size[1] + y));
  if (blockedKnight) throw badField("knights", `${formatValue(blockedKnight)} is a blocked square`);
  return { knights, size, blocked, piece };
}
