import { formatValue } from "@breadthwise/core-search";
import {
  badField,
  checkFields,
  checkInteger,
  readCells,
  readInteger,
  type Schema,
} from "@breadthwise/puzzle-kit";
import { type JumpTable, readBoardOffsets, readJumpOffsets } from "./_jump_table.ts";

/** A game: either `board`, or `squares` and `jumps`. */
export interface SnakesInput {
  /** n rows of n cells, top row first: -1, or the square that a snake or ladder leads to. */
  readonly board?: readonly (readonly number[])[];
  readonly squares?: number;
  /** Snakes and ladders, as `[from, to]`. */
  readonly jumps?: readonly (readonly number[])[];
  /** The number of faces; 6 by default. */
  readonly die?: number;
}

const MAX_FACES = 1000;

const JUMP = /(?<!\d)(\d+)["']?(?:\s*(?:[-=]>|[:>→,=-])\s*|\s+)["']?(\d+)/g;

/** Pairs such as `4:14,17:7` or `{4: 14, 17: 7}`. */
function readJumps(text: string): number[][] {
  const [unpaired] = readCells(text.replaceAll(JUMP, " ").replaceAll(/[{}()']/g, " "));
  if (unpaired !== undefined)
    throw badField(
      "jumps",
      `expected pairs such as 4:14, but ${formatValue(unpaired)} is unpaired in ${formatValue(text)}`,
    );
  return Array.from(text.matchAll(JUMP), ([, ...ends]) =>
    ends.map((end) => readInteger(end, "jumps")),
  );
}

export const schema: Schema = {
  board: {
    about: "n rows of n cells: -1, or the square that a snake or ladder leads to",
    panelIndex: 0,
  },
  squares: {
    about: "the number of squares, instead of a board",
    read: (text) => readInteger(text, "squares"),
  },
  jumps: {
    about: "the snakes and ladders on those squares, as 4:14,17:7",
    read: readJumps,
    isList: true,
  },
  die: { about: "the number of faces; 6 by default", read: (text) => readInteger(text, "die") },
};

/** The jump table of each input that `checkInput` has returned. */
const jumpTableCache = new WeakMap<object, JumpTable>();

/** Returns the cached jump table of `input`, or validates `input` and builds one. */
export function getJumpTable(input: unknown): JumpTable {
  const cached = jumpTableCache.get(input as object);
  if (cached) return cached;
  const { board, squares, jumps, die: faces = 6 } = checkFields(input, schema);
  const faceCount = checkInteger(faces, "die", { min: 1, max: MAX_FACES });
  if (board === undefined && squares !== undefined)
    return { jumpOffsets: readJumpOffsets(squares, jumps ?? []), faceCount };
  if (board !== undefined && (squares ?? jumps) === undefined)
    return { jumpOffsets: readBoardOffsets(board), faceCount };
  throw badField("the input", "give either board, or squares and jumps");
}

/** Validates `input`. The result shares its arrays, which must not be mutated afterwards. */
export function checkInput(input: unknown): SnakesInput {
  const jumpTable = getJumpTable(input);
  const checked = Object.freeze({ ...checkFields(input, schema), die: jumpTable.faceCount });
  jumpTableCache.set(checked, jumpTable);
  return checked;
}
